print("tab\there", 'it\'s', "say \"hi\"", 'both \' and "', "back\\slash", "\x41\101\u00e9\U0001F600")
print(repr("\a\b\f\v\0"), repr("\0" "1"), repr("\033[1m"), repr("\u2028\ud800"), len("one\
two"))
print(r"\d+\n", r'\'', R"\\", b"\x00\xff\n", rb"\x00", u"plain", "×⇒²")
name, width, price = "Ada", 8, 1234.5
print("adjacent " 'pieces ' f"{name}" " {not a field}")
print("%s and "
      "%s" % ("this", "that"))
print(("a"
       "b").upper(), "-"
      "=" * 3)
print(f"{name!r:>{width}}|{price:,.2f}|{name:=^9}|{{braces}}|{width = }|{price=:.0f}|{width:=5}|{width != 8}")
print(f"{'yes' if width else 'no'} {name + "!"} {f'{width:03}'} {[n * 2 for n in range(2)]} { {1: 2}[1] } {(1, 2)}")
print(f"""first {name}
second "{width}" \\{width}""", rf"\n{width}\{width}\{{", f"{'\n'.join(name)}", f"", f"{(lambda: 3)()}")
print('''triple "quoted"
with \'\'\' and """ inside"''')
print(1_000, 0xFF, 0b101, 0o17, 1., 1.e2, .5, 1e-3, 00, 1_0.0_1, 5 .bit_length(), 2.5.is_integer())


class Documented:
    """A summary.

    And more,
      indented.
    """

    def method(self):
        "In " "pieces"


class Empty: ...


print(repr(Documented.__doc__), Documented.method.__doc__, Empty.__doc__)
