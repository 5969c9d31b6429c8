#!/bin/sh
# sanitized.sh PYTHON ARGUMENT...: run Python on a copy of the package, under build/sanitized, whose
# extensions have AddressSanitizer and UBSan. It is brought up to date first. Any report is fatal.
set -eu
cd "$(dirname "$0")/.."
python=$1
shift
copy=build/sanitized/lib

# A file that has been deleted would live on in the copy.
mkdir -p $copy/hulkcore
find $copy/hulkcore -type f ! -name '*.so' ! -name '*.pyc' | while read -r file; do
    test -e "${file#"$copy"/}" || rm "$file"
done
# Python's own flags make signed overflow wrap, which would hide it.
HULKCORE_CFLAGS="-O0 -g1 -fno-wrapv -fsanitize=address,undefined,float-cast-overflow" \
    "$python" setup.py --quiet build --build-base build/sanitized --build-lib $copy

# Python is not linked with the runtimes. ASan must find C++'s exceptions as it starts, for NumPy.
LD_PRELOAD=$(for library in libasan.so libubsan.so libstdc++.so.6; do
    printf '%s ' "$(${CC:-gcc} -print-file-name=$library)"
done)
export LD_PRELOAD
# Python frees little at exit, and the stack of each allocation is dear to record.
export ASAN_OPTIONS="detect_leaks=0:malloc_context_size=2:quarantine_size_mb=64:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1:${UBSAN_OPTIONS:-}"
# A small state would otherwise come from Python's pools, where an overrun is not seen.
export PYTHONMALLOC=malloc
export PYTHONSAFEPATH=1 PYTHONPATH="$PWD/$copy:$PWD${PYTHONPATH:+:$PYTHONPATH}"
exec "$python" "$@"
