# --- joining and repeating
print("ab" + "cd", "ab" * 3, 2 * "é", "x" * 0 + "|", "x" * -1 + "|", "a" "b")
# --- indexes count characters
s = "aé→😀z"
print(len(s), s[1], s[-2], s[1:4], s[::-1], s[::2], list(s), s.find("😀"), s[9:])
# --- slices of strings
s = "collision"
print(s[:3], s[3:], s[-3:], s[2:-2], s[5:2] + "|", s[8:2:-2], s[-99:99], s[:-99:-1])
# --- comparing strings
print("a" < "b", "Z" < "a", "ab" < "abc", "é" > "z", "a" == "a", "a" != "b", "" < " ", "1" == 1)
# --- in for strings
print("ll" in "hello", "" in "", "x" not in "abc", "aab" in "aaab", "abc" in "ab")
# --- repr picks its quotes
print(repr("it's"), repr('say "hi"'), repr("both ' and \""), repr("a\tb\n\\"), ["\x00\x7f", "é"])
# --- changing case
print("Hi there".upper(), "Hi".lower(), "hI tHERE".capitalize(), "it's a b2b".title())
# --- stripping
print(repr("  a b \n".strip()), "xxaxx".lstrip("x"), "xxaxx".rstrip("x"), "ééaé".strip("é"), repr("  ".strip()))
print(repr("  ".lstrip()), repr("  ".rstrip()), repr("".strip()))
# --- splitting
print(" a  b ".split(), "a,,b,".split(","), "a b c ".split(None, 1), "a--b--c".split("--", maxsplit=1), "".split(), "".split(","))
print("a\nb\r\n\nc\n".splitlines())
# --- join
print("-".join(["a", "b"]), "".join(c * 2 for c in "abc"), ", ".join([]) + "|", "+".join("xyz"))
glue = "/"
print(glue.join(str(n) for n in range(3)))
# --- replace and count
print("aaaa".replace("aa", "b"), "aé".replace("", "-"), "aaa".replace("a", "b", 2), "aaaa".count("aa"), "ab".count(""))
# --- searching
print("hello".find("l"), "hello".find("z"), "hello".index("o"), "a.py".endswith(".py"), "ab".startswith(("x", "a")))
# --- padding
print("a".ljust(3, "."), "a".rjust(3) + "|", "ab".center(5, "*"), "a".center(4, "*"), "-5".zfill(4), "abc".zfill(2))
# --- kinds of character
print("12".isdigit(), "".isdigit(), "1.2".isdigit(), "ab".isalpha(), ord("é"), chr(8594), chr(97))
# --- f-strings
x, name = 2.5, "ball"
print(f"{name} at {x}, {x * 2!r} {name!r} {{}} {[1, 'a']} {None} {x=}", f"", f"{name}")
# --- float formats
print(f"{3.14159:.2f} {2.5:.0f} {1234567.891:,.1f} {0.256:.1%} {1e-7:e} {12345.678:g} {-0.001:.1f} {5:.2f} {1e20:G}")
# --- a precision with no type
print(f"{1.0:.3} {100.0:.3} {1234.5:.3} {0.00001234:.2} {12.0:.3} {120.0:.3} {5.0:.1} {0.0:.1} {0.0:.2} {2.5:8}")
# --- int formats
print(f"{42:5d}|{42:<5}|{42:^6}|{-42:06}|{42:+}|{42: d}|{255:x}|{255:X}|{5:04b}|{8:o}|{1234567:_}|{1234:08,}|{True:d}|{True:>2}")
# --- string formats
print(f"{'ab':>5}|{'ab':*^6}|{'abcdef':.3}|{'é':→<3}|{'a':3s}|{1!s:3}|")
# --- a format that is worked out
width, places = 8, 3
print(f"{2 / 3:{width}.{places}f}")
# --- percent formatting
print("Coins: %d" % 10, "%s and %r" % ("a", "b"), "%5.2f|%-4d|%03d|%+d|%x|100%%" % (2.5, 3, 7, 1, 255), "%d" % 2.9, "%s" % [1])
# --- the format method
print("{} {}".format(1, "a"), "{1}{0}".format("a", "b"), "{n:.1f} {{}} {!r}".format("s", n=2))
# --- str of each kind of value
print(str(1), str(1.0), str(None), str(True), str([1, "a"]), str((1,)), str({}), str(set()), str(range(3)), str() + "|", int, range(1, 9, 2))
# --- print options
print(1, 2, sep="-", end="!\n")
print()
print("a", "b", sep=None, end="", flush=True)
print(*[1, 2, 3], sep="")
# --- names and text beyond ASCII
größe = 3  # größer
print(f"größe → {größe}")
# --- error: adding a number to a string
print("Coins: " + 10)
# --- error: changing a string
s = "abc"
s[0] = "x"
# --- error: an int format for a float
print(f"{2.5:d}")
# --- error: joining numbers
",".join([1, 2])
# --- error: too few values for percent
"%d %d" % 1
