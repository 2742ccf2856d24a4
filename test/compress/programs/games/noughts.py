from abc import ABCMeta, abstractmethod
import math

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8),
         (0, 3, 6), (1, 4, 7), (2, 5, 8),  # columns
         (0, 4, 8), (2, 4, 6)]


class Player(metaclass=ABCMeta):
    def __init__(self, letter):
        self.letter = letter

    @abstractmethod
    def get_move(self, board): ...


class Human(Player):
    def get_move(self, board):
        while True:
            try:
                square = int(input(self.letter + '\'s turn (0-8): '))
                assert board[square] == ' ', 'taken'
                return square
            except (ValueError, IndexError, AssertionError) as err:
                print('Invalid square:', err)


class Computer(Player):
    def get_move(self, board):
        return self.minimax(board, self.letter)['position']

    def minimax(self, board, player):
        other = 'O' if player == 'X' else 'X'
        if winner(board):
            return {'position': None, 'score': (board.count(' ') + 1) * (-1 if player == self.letter else 1)}
        elif ' ' not in board:
            return {'position': None, 'score': 0}
        best = dict(position=None, score=-math.inf if player == self.letter else math.inf)
        for move in [i for i, x in enumerate(board) if x == ' ']:
            board[move] = player
            score = self.minimax(board, other)['score']
            board[move] = ' '
            if score > best['score'] if player == self.letter else score < best['score']:
                best.update(position=move, score=score)
        return best


def winner(b):
    return next((b[i] for i, j, k in LINES if b[i] == b[j] == b[k] != ' '), None)


board = list('X   O    ')
players = [Human('X'), Computer('O')]
while ' ' in board and not winner(board):
    board[players[0].get_move(board)] = players[0].letter
    players.reverse()
    for row in [board[i*3:(i+1)*3] for i in range(3)]:
        print('| ' + ' | '.join(row) + ' |')
print(f"{winner(board) or 'Nobody'} wins")
