'''
Dynamic programming: the knapsack, coin change and the longest common subsequence.
'''
from collections import namedtuple
import sys

Item = namedtuple('Item', ['name', 'weight', 'value'])
INF = float("inf")


def knapsack(W, items):
    n = len(items)
    K = [[0 for x in range(W + 1)] for x in range(n + 1)]
    for i, (_, wt, val) in enumerate(items, 1):
        for w in range(W + 1):
            K[i][w] = K[i-1][w] if wt > w else max(val + K[i-1][w-wt],
                                                   K[i-1][w])
    chosen = set()
    for i in range(n, 0, -1):
        if K[i][W] != K[i-1][W]:
            chosen |= {i - 1}
            W -= items[i-1].weight
    return K[n][-1], chosen


def coins(amount, kinds, memo={0: 0}):
    if amount < 0:
        return INF
    if not amount in memo:
        memo[amount] = 1 + min(coins(amount - k, kinds) for k in kinds)
    return memo[amount]


def lcs(X, Y):
    L = [[""] * (len(Y) + 1) for i in range(len(X) + 1)]
    for i in range(len(X)):
        for j in range(len(Y)):
            L[i+1][j+1] = L[i][j] + X[i] if X[i] == Y[j] \
                else max(L[i][j+1], L[i+1][j], key=len)
    return L[-1][-1]


def max_subarray(list):
    max, sum = -sys.maxsize - 1, 0
    for x in list:
        sum = x if sum < 0 else sum + x
        if sum > max: max = sum
    return max


# Driver code
items = [Item("map", 9, 150), Item("compass", 13, 35), Item("water", 53, 200), Item("tin", 68, 45)]
best, chosen = knapsack(80, items)
print("Best is", best, "with", chosen, [items[i] for i in sorted(chosen)])
print("%-8s%5s%5s" % Item._fields, *("{0.name:<8}{0[1]:>5}{value:>5}".format(i, **i._asdict()) for i in items), sep="\n")
print(coins(63, (5, 10, 21, 25)), coins(3, (5,)), lcs("AGGTABQ", "GXTXAYBQ"), max_subarray([-2, 1, -3, 4, -1, 2, 1, -5]))
