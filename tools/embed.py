#!/usr/bin/env python3
"""embed.py OUT.c FILE...: writes the table of compiled-in files that base/embedded.h declares."""

import sys
from pathlib import Path


def main(out: Path, files: list[Path]) -> None:
    lines = ['#include "base/embedded.h"']
    for index, file in enumerate(files):
        # Not #embed: Meson uses ccache where it finds one, and Debian's misses changes to such files.
        numbers = ",".join(str(byte) for byte in file.read_bytes() + b"\0")
        lines.append(f"static const unsigned char file_{index}[] = {{{numbers}}};")
    lines.append("const lt_embedded_file lt_embedded_files[] = {")
    for index, file in enumerate(files):
        lines.append(f'    {{"{file.name}", (const char *)file_{index}, sizeof file_{index} - 1}},')
    lines.append("    {}};\n")
    out.write_text("\n".join(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
