"""The Tower of Hanoi, played by hand and then finished by the computer."""
import copy
import sys

TOTAL_DISKS = 3
COMPLETE_TOWER = list(range(TOTAL_DISKS, 0, -1))
moves = 0


def displayDisk(width):
    emptySpace = ' ' * (TOTAL_DISKS - width)
    if width == 0:
        print(emptySpace + '||' + emptySpace, end='')
    else:
        print(emptySpace + '@' * width + str(width).rjust(2, '_') + '@' * width + emptySpace, end='')


def displayTowers(towers):
    for level in range(TOTAL_DISKS, -1, -1):
        for tower in (towers['A'], towers['B'], towers['C']):
            displayDisk(0 if level >= len(tower) else tower[level])
        print()
    print('{0} A{0}{0} B{0}{0} C\n'.format(' ' * TOTAL_DISKS))


def move(towers, source, target):
    global moves
    if len(towers[source]) == 0:
        print('You selected a tower with no disks.')
    elif towers[target] and towers[target][-1] < towers[source][-1]:
        print('Can\'t put larger disks on top of smaller ones.')
    else:
        towers[target].append(towers[source].pop())
        moves += 1


def solve(towers, disk, target):
    if disk:
        source, = [name for name, tower in towers.items() if disk in tower]
        if source != target:
            solve(towers, disk - 1, (set('ABC') - {source, target}).pop())
            move(towers, source, target)
        solve(towers, disk - 1, target)


towers = {'A': copy.copy(COMPLETE_TOWER), 'B': [], 'C': []}
for response in iter(lambda: input('> ').upper().strip(), 'SOLVE'):
    if response not in ('AB', 'AC', 'BA', 'BC', 'CA', 'CB'):
        print('Enter one of AB, AC, BA, BC, CA, or CB.', file=sys.stdout)
        continue
    move(towers, *response)
    displayTowers(towers)
solve(towers, TOTAL_DISKS, 'C')
displayTowers(towers)
print(f'Solved in {moves} move{"s"[:moves ^ 1]}:', COMPLETE_TOWER in towers.values())
