"""Guesses an animal, and learns from each miss."""
import json
from typing import Optional, Self


class Node:
    """
    A question with two branches, or else an animal.
    """

    created: int = 0

    def __init__(self, text: str, yes: Optional["Node"] = None, no: Optional["Node"] = None) -> None:
        self.text, self.yes, self.no = text, yes, no
        Node.created += 1

    @classmethod
    def load(cls, data: dict) -> Self:
        return cls(**{k: cls.load(v) if type(v) is dict else v for k, v in data.items()})

    def is_leaf(self) -> bool:
        return self.yes is self.no is None

    def animals(self) -> "list[str]":
        return [self.text] if self.is_leaf() else self.yes.animals() + self.no.animals()  # type: ignore


def agrees(message: str) -> bool:
    token = ""
    while token not in ["y", "n"]:
        token = input(message)[:1].casefold()
    return token == "y"


def main() -> None:
    root = Node.load({"text": "Does it swim?", "yes": {"text": "fish"}, "no": {"text": "bird"}})
    while agrees("Are you thinking of an animal? "):
        node = root
        while not node.is_leaf():
            node = node.yes if agrees(node.text) else node.no
        if agrees(f"Is it a{'n' * (node.text[0] in 'aeiou')} {node.text}? "):
            print("Why not try another animal?")
            continue
        new, old = Node(input("It was a? ")), Node(node.text)
        node.text = input("A question to tell them apart: ").capitalize()
        node.yes, node.no = (new, old) if agrees("And the answer? ") else (old, new)
    print("\nAnimals I know:", *root.animals(), Node.created)
    print(json.dumps(root, default=lambda o: {k: v for k, v in o.__dict__.items() if v}, indent=2))


main()
