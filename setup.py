"""Translate the rules, and compile them with the kernels. The metadata is in pyproject.toml."""

import os
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

sys.path.insert(0, str(Path(__file__).parent))  # an isolated build leaves it off the path

from tools.translate import model, output

PACKAGE = Path("hulkcore")

# The rules are one large unit, in which GCC would stop inlining too soon. Clang ignores the flag.
FLAGS = ["-O3", "-g0", "--param=inline-unit-growth=150"]


def extension(source: Path) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts),
        [str(source)],
        include_dirs=[str(PACKAGE / "kernels")],
        depends=[str(header) for header in PACKAGE.glob("kernels/*.h")],
        extra_compile_args=[*FLAGS, *os.environ.get("HULKCORE_CFLAGS", "").split()],
    )


try:
    output.write(PACKAGE, runpy.run_path(str(PACKAGE / "fingerprint.py"))["of_sources"](PACKAGE))
except model.UnsupportedError as error:
    sys.exit(f"error: {PACKAGE}/{error}")

setup(
    packages=[
        *find_packages(include=["hulkcore", "hulkcore.*"]),
        "hulkcore_api",
        *(f"hulkcore_api.{name}" for name in find_packages("api")),
    ],
    ext_modules=cythonize(
        [extension(source) for source in sorted(PACKAGE.glob("*/*.pyx"), reverse=True)],
        build_dir="build/cython",
        compiler_directives={"language_level": 3},
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
