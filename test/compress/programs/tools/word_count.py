import re
import sys
from collections import Counter

STOP_WORDS = set("a the of and".split())


def read_lines():
	while True:
		try:
			line = input()
		except EOFError:
			return
		else:
			yield line


def make_tally():
	lines = 0

	def count(line):
		nonlocal lines
		lines += 1
		return lines, re.findall(r"[a-z']+", line.lower())
	return count


tally, words = make_tally(), Counter()
for line in read_lines():
	number, found = tally(line)
	words.update(w for w in found if w not in STOP_WORDS)
assert words, "there were no words"
widest = max(map(len, words))
for rank, (word, times) in enumerate(words.most_common(4), start=1):
	sys.stdout.write(f"{rank}. {word:<{widest}} {'#' * times}\n")
del words["cat"]
print(number, "lines;", sum(words.values()), "other words;", \
	len(words), "kinds")
