// The platform's own types, each as the user's project declares it. A project may have Node's types, the DOM's,
// both or neither, so nothing here names a global directly. This file is TypeScript because JSDoc cannot put
// the directive below into a declaration.

/** @ts-ignore Without Node's types the import fails, and a KeyObject is `any`. */
export type KeyObject = import('node:crypto').KeyObject;

/** `Uint8Array<ArrayBuffer>`, in a form that compilers before 5.7 can read. */
type PlainBytes = ReturnType<Uint8Array['slice']>;

/** A result: bytes that own their `ArrayBuffer`. With Node's types it is a `Buffer`. */
export type Bytes = typeof globalThis extends { Buffer: { allocUnsafeSlow(size: number): infer NodeBuffer } }
  ? NodeBuffer extends PlainBytes
    ? NodeBuffer
    : NodeBuffer & PlainBytes
  : PlainBytes;

/** An `AbortSignal`. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Declared } }
  ? Declared
  : { readonly aborted: boolean; readonly reason: unknown; throwIfAborted(): void };

/** A file's name, as text, bytes or a `file:` URL. */
export type Path = string | Uint8Array | { readonly href: string; readonly protocol: string };
