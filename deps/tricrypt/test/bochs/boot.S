/* A boot sector that enters long mode, turns on AVX-512, and runs the program in the sectors after it. */
  .set PAGE_TABLES, 0x1000
  .set PROGRAM, 0x1000000
  .set SECTORS, 8000
  .set STACK_TOP, 0x8000000

  .code16
  .globl _start
_start:
  cli
  xor %ax, %ax
  mov %ax, %ds
  mov %ax, %es

  /* Two levels suffice: one 1 GiB page maps all memory to itself. */
  mov $PAGE_TABLES, %di
  mov $0x2000, %cx
  rep stosb
  movl $PAGE_TABLES + 0x1000 + 0x03, PAGE_TABLES
  movl $0x83, PAGE_TABLES + 0x1000
  mov $PAGE_TABLES, %eax
  mov %eax, %cr3

  mov $0x40620, %eax /* PAE, OSFXSR, OSXMMEXCPT, OSXSAVE */
  mov %eax, %cr4
  mov $0xc0000080, %ecx /* EFER */
  rdmsr
  or $0x100, %eax /* Long mode */
  wrmsr
  lgdt gdt_pointer
  mov $0x80000013, %eax /* Paging, protection, the FPU */
  mov %eax, %cr0
  ljmp $8, $long_mode

  .code64
long_mode:
  xor %ecx, %ecx
  xor %edx, %edx
  mov $0xe7, %eax /* XCR0: x87, XMM, YMM, masks and ZMM */
  xsetbv

  .macro ata port, value
  mov $\port, %dx
  mov $\value, %al
  out %al, %dx
  .endm

  /* READ SECTORS EXT takes the high byte of each register first. */
  ata 0x1f6, 0x40
  ata 0x1f2, (SECTORS>>8)
  ata 0x1f3, 0
  ata 0x1f4, 0
  ata 0x1f5, 0
  ata 0x1f2, (SECTORS&0xff)
  ata 0x1f3, 1
  ata 0x1f4, 0
  ata 0x1f5, 0
  ata 0x1f7, 0x24
  mov $PROGRAM, %edi
await_sector:
  mov $0x1f7, %dx
  in %dx, %al
  and $0x88, %al /* Busy, and data ready */
  cmp $0x08, %al
  jne await_sector
  mov $0x1f0, %dx
  mov $256, %ecx
  rep insw
  cmp $PROGRAM + 512 * SECTORS, %edi
  jne await_sector

  mov $STACK_TOP, %esp
  mov $PROGRAM, %eax
  call *%rax

gdt:
  .quad 0, 0x00209a0000000000
gdt_pointer:
  .word 15
  .long gdt

  .org 510
  .word 0xaa55
