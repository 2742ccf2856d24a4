import random

CAVE = {1: [2,5,8], 2: [1,3,10], 3: [2,4,12], 4: [3,5,14], 5: [1,4,6], 6: [5,7,15], 7: [6,8,17],
        8: [1,7,9], 9: [8,10,18], 10: [2,9,11], 11: [10,12,19], 12: [3,11,13], 13: [12,14,20],
        14: [4,13,15], 15: [6,14,16], 16: [15,17,20], 17: [7,16,18], 18: [9,17,19],
        19: [11,18,20], 20: [13,16,19]}


class GameOver(Exception):
    def __init__(self, message, won=False):
        super(GameOver, self).__init__(message)
        self.won = won


class Game():
    warnings = {'bat': "You hear a rustling.", 'pit': "You feel a draft.", 'wumpus': "You smell it."}

    def __init__(self, rng):
        self.rng = rng
        self.here, *rooms = rng.sample(sorted(CAVE), 6)
        self.threats = dict(zip(rooms, ['bat'] * 2 + ['pit'] * 2 + ['wumpus']))
        self.arrows = 2

    def do_m(self, room):
        self.here = room
        threat = self.threats.get(room)
        if threat == 'bat':
            print("ZAP--Super bat snatch!")
            return self.do_m(self.rng.randrange(1, 21))
        elif threat is not None:
            raise GameOver("You met the {t}.".format(t=threat))

    def do_s(self, room):
        self.arrows -= 1
        if self.threats.pop(room, None) == 'wumpus':
            raise GameOver("Aha! You got it!", won=True)
        if not self.arrows:
            raise GameOver("Your quiver is empty.")

    def turn(self):
        [print(self.warnings[self.threats[r]]) for r in CAVE[self.here] if r in self.threats]
        print("You are in room %i. Tunnels lead to %s, %s and %s." % (self.here, *CAVE[self.here]))
        try:
            verb, tunnel = input("Shoot or move, and which tunnel? ").split(",")
            action, room = getattr(self, "do_" + verb), CAVE[self.here][int(tunnel)]
        except (ValueError, AttributeError, IndexError) as problem:
            print("?REENTER", problem)
        else:
            action(room)


game = Game(random.Random(1973))
try:
    while True:
        game.turn()
except GameOver as end:
    print(end, end.args, "WIN" if end.won else "LOSE")
finally:
    print("Bye")
