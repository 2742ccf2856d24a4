import random
import sys

sys.setrecursionlimit(10 ** 4)


class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = None
        self.height = 1


height = lambda node: node.height if node else 0


def rotate(node, up, down):
    child = getattr(node, up)
    setattr(node, up, getattr(child, down))
    setattr(child, down, node)
    for each in node, child:
        each.height = 1 + max(height(each.left), height(each.right))
    return child


def insert(node, key):
    if node == None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    node.height = 1 + max(height(node.left), height(node.right))
    balance = height(node.left) - height(node.right)
    if -1 <= balance <= 1:
        return node
    heavy, light = ('left', 'right') if balance > 0 else ('right', 'left')
    child = vars(node)[heavy]
    if height(getattr(child, light)) > height(getattr(child, heavy)):
        node.__dict__[heavy] = rotate(child, light, heavy)
    return rotate(node, heavy, light)


def show(node, prefix="", is_last=True):
    if node is not None:
        print(prefix, "└── " if is_last else "├── ", node.key, sep="")
        prefix += "    " if is_last else "│   "
        show(node.left, prefix, node.right is None)
        show(node.right, prefix)


def kth(root, k):
    found = None

    def visit(node):
        nonlocal k, found
        if not node or found is not None:
            return
        visit(node.left)
        k -= 1
        if k == 0:
            found = node.key
        visit(node.right)

    visit(root)
    return found


random.seed("avl")
root = None
for key in random.sample(range(100), 14):
    root = insert(root, key)
show(root)
print([kth(root, k) for k in (1, 7, 14, 15)])
