# -*- coding: utf-8 -*-
from random import *
from string import ascii_lowercase as letters

PICTURES = [r"""
 +--+
    |
   ===""", r"""
 +--+
 O  |
   ===""", r"""
 +--+
 O  |
/ \===""", '''
 +--+
\\O/ |
/ \\===''']
words = {'Animals': 'ant badger camel otter'.split(),
         'Fruits' : 'apple lemon mango melon'.split()}

def pick():
	category = choice(list(words.keys()))
	return category, words[category][randint(0, len(words[category])-1)]

def show(missed, found, secret):
	print(PICTURES[len(missed)])
	print('Missed letters:', end=' ')
	for letter in missed:
		print(letter, end=' ')
	print()
	blanks = '_' * len(secret)
	for i in range(len(secret)): # fill in the blanks
		if secret[i] in found:
			blanks = blanks[:i] + secret[i] + blanks[i+1:]
	print(*blanks)
	return not '_' in blanks

seed(3)
missed = found = ''
category, secret = pick()
print('H A N G M A N — the word is one of the ' + category.lower())
while(not show(missed, found, secret)):
	if len(missed) == len(PICTURES) - 1:
		print('You have run out of guesses!\nAfter ' + str(len(missed)) + \
		      ' misses, the word was "' + secret + '"')
		quit()
	guess = input().lower()
	if len(guess) != 1 or guess not in letters: print('Please enter a LETTER.')
	elif guess in missed + found: print('Choose again.')
	elif guess in secret: found = found + guess
	else: missed += guess
print('You have won! 🎉')
