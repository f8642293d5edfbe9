"""Prints a GIF's size, its length in hundredths of a second, and whether it moves and loops."""
import struct
import sys

with open(sys.argv[1], "rb") as file:
    gif = file.read()
assert gif[:6] == b"GIF89a"


def after_blocks(start):
    while gif[start]:
        start += gif[start] + 1
    return start + 1


def table_size(flags):
    return 3 << (flags & 7) + 1 if flags & 0x80 else 0


at, hundredths, changed = 13 + table_size(gif[10]), 0, 0
while gif[at] != 0x3B:
    if gif[at] == 0x21:
        if gif[at + 1] == 0xF9:
            hundredths += struct.unpack_from("<H", gif, at + 4)[0]
        at = after_blocks(at + 2)
    else:
        changed += min(struct.unpack_from("<HH", gif, at + 5)) > 1
        at = after_blocks(at + 11 + table_size(gif[at + 9]))
assert at == len(gif) - 1
print("%dx%d" % struct.unpack_from("<HH", gif, 6), hundredths,
      "moves" if changed > 20 else "still",
      "loops" if b"NETSCAPE2.0\x03\x01\x00\x00" in gif else "ends")
