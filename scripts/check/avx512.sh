#!/usr/bin/env bash
# Runs the avx512 level's real instructions, as GCC and Clang compile them, on an emulated Tiger Lake, and compares
# each operation with the portable level. It needs Debian's bochs, bochsbios, bochs-term and vgabios.
source "$(dirname "$0")/common.sh"
sources=deps/tricrypt/test/bochs

for compiler in ${1:-gcc clang}; do
  folder=out/bochs-$compiler
  # A stack protector needs thread-local storage. Bochs 2.7 sets the wrong flag after ADOX, so the assembly
  # field is left to the tests on real CPUs.
  configure "bochs-$compiler" "$compiler" '-fno-stack-protector -U_FORTIFY_SOURCE -DTC_NO_ASSEMBLY'
  build "bochs-$compiler" tricrypt_static
  $compiler -O2 -Wall -Wextra -Werror -ffreestanding -fno-stack-protector -U_FORTIFY_SOURCE -nostdlib -static \
    -Ideps/tricrypt/{include,src,test} $sources/*.c "$folder/deps/tricrypt/libtricrypt_static.a" \
    -T $sources/program.ld -Wl,--no-warn-rwx-segments,--build-id=none -o "$folder/program"
  objcopy --output-target=binary "$folder/program" "$folder/program.bin"
  gcc -nostdlib -static $sources/boot.S -Wl,-Ttext=0x7c00,--oformat=binary,--build-id=none -o "$folder/disk.img"
  cat "$folder/program.bin" >>"$folder/disk.img"
  truncate --size=$((16 * 16 * 63 * 512)) "$folder/disk.img"

  # Debian's Bochs starts in its debugger, and always exits with 1.
  (cd "$folder" && TERM=xterm bochs -q -unlock -f "$OLDPWD/$sources/bochsrc" <<<continue >output 2>&1) || true
  grep -a 'avx512 agrees with portable' "$folder/output" || { tail "$folder/output" "$folder/bochs.log" && exit 1; }
done
