import string
from itertools import cycle

LETTERS = string.ascii_uppercase
B64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
# fmt: off
MORSE = {
    "S": "...",  "O": "---",
    "E": ".",    " ": "/",
}  # only a few
# fmt: on


def vigenere(text: str, key: str, *, decrypt: bool = False) -> str:
    shifts = cycle(LETTERS.find(k) * (-1) ** decrypt for k in key.upper())
    out = ""
    for symbol in text:
        if symbol.isalpha() and symbol.isascii():
            new = LETTERS[(LETTERS.index(symbol.upper()) + next(shifts)) % 26]
            symbol = new.lower() if symbol.islower() else new
        out += symbol
    return out


def base64_encode(data: bytes) -> bytes:
    if not isinstance(data, bytes):
        raise TypeError(f"a bytes-like object is required, not '{data.__class__.__name__}'")
    stream = "".join(bin(byte)[2:].zfill(8) for byte in data)
    padding = b"=" * (-len(data) % 3)
    stream += "0" * (-len(stream) % 6)
    return "".join(B64[int(stream[i : i + 6], 2)] for i in range(0, len(stream), 6)).encode() + padding


def crc32(data: bytes) -> int:
    crc = 0xFFFF_FFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0xEDB88320 & -(crc & 0b1)
    return ~crc & 0xFFFFFFFF


def rail_fence(text: str, rails: int) -> str:
    pattern = cycle([*range(rails), *range(rails - 2, 0, -1)])
    return "".join(c for _, c in sorted(zip(pattern, text), key=lambda pair: pair[0]))


message = input("Message: ")
secret = vigenere(message, key := input("Key: "))
print(secret, vigenere(secret, key, decrypt=True) == message, rail_fence(message, 3), sep=" | ")
print(base64_encode(message.encode("utf-8")), f"{crc32(bytes(message, 'utf-8')):08X}")
print(" ".join(MORSE.get(c, "?") for c in message.upper()), ascii(message), message.swapcase())
