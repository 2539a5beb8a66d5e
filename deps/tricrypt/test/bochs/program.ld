SECTIONS {
  . = 0x1000000;
  .text : { *(.text.start) *(.text*) }
  .data : { *(.rodata*) *(.data*) *(.got*) }
  .bss : { *(.bss*) }
  /DISCARD/ : { *(.eh_frame*) *(.note*) }
}
