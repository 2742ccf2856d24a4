"""Bagels, a game of deduction.
Tags: short, game, puzzle"""
__version__ = 0
import random, sys

try:
    import colourful_terminal
except ImportError:
    colourful_terminal = None

NUM_DIGITS = 3  # (!) Try setting this to 1 or 10.
MAX_GUESSES = 4


def main():
    print('''I am thinking of a {}-digit number with no repeated digits.
When I say:    That means:
  Pico         One digit is correct but in the wrong position.
  Fermi        One digit is correct and in the right position.'''.format(NUM_DIGITS))

    while True:  # Main game loop.
        secretNum = getSecretNum()
        for numGuesses in range(1, MAX_GUESSES + 1):
            guess = ''
            # Keep looping until they enter a valid guess:
            while len(guess) != NUM_DIGITS or not guess.isdecimal():
                print('Guess #{}: '.format(numGuesses))
                guess = input('> ')
                if guess.upper() == 'QUIT':
                    print('Thanks for playing!')
                    sys.exit()

            print(getClues(guess, secretNum))
            if guess == secretNum:
                break  # They're correct.
        else:
            print('You ran out of guesses. It was %s.' % secretNum)


def getSecretNum():
    """Returns a string made up of NUM_DIGITS unique random digits."""
    numbers = list('0123456789')
    random.shuffle(numbers)
    return ''.join(numbers[:NUM_DIGITS])


def getClues(guess, secretNum):
    if guess == secretNum: return 'You got it!'
    clues = []
    for i in range(len(guess)):
        if guess[i] == secretNum[i]:
            clues.append('Fermi')
        elif guess[i] in secretNum:
            clues.append('Pico')
    clues.sort()
    return ' '.join(clues) or 'Bagels'


# If the program is run (instead of imported), run the game:
if __name__ == '__main__':
    random.seed(1)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit()  # When Ctrl-C is pressed, end the program.
