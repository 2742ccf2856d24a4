# Program make a simple calculator
import operator as op
import re

OPS = {'+': (1, op.add), '-': (1, op.sub), '*': (2, op.mul), '/': (2, op.truediv), '^': (3, pow)}
TOKEN = re.compile(r"""
    \d+\.?\d*   # a number
  | [a-z]+      # a name
  | \S
""", re.VERBOSE)
variables = {}


def to_postfix(tokens):
    stack = []
    for token in tokens:
        if token in OPS:
            while stack and stack[-1] != '(' and OPS[stack[-1]][0] >= OPS[token][0] + (token == '^'):
                yield stack.pop()
            stack.append(token)
        elif token == '(':
            stack.append(token)
        elif token == ')':
            yield from iter(stack.pop, '(')
        else:
            yield token
    yield from reversed(stack)


def evaluate(text):
    stack = []
    for token in to_postfix(TOKEN.findall(text)):
        if token in OPS:
            b, a = stack.pop(), stack.pop()
            stack += OPS[token][1](a, b),
        else:
            stack.append(variables[token] if token.isalpha() else float(token))
    [result] = stack
    return int(result) if result.is_integer() else result


while True:
    try:
        name, _, text = input(">>> ").rpartition("=")
        value = variables[name.strip() or "ans"] = evaluate(text)
    except EOFError:
        break
    except KeyError as e:
        print("Unknown name", e)
    except Exception as e:
        print("Error!", type(e), e)
    else:
        print(value)
print(variables)
