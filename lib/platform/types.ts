// The platform's own types, each as the user's project declares it. A project may have Node's types, the DOM's,
// both or neither, so nothing here names a global directly. Each type is an intersection, since the compiler then
// keeps its name in our declarations, and does not put Node's type in its place.

/** @ts-ignore Without Node's types the import fails, and this is `any`. */
type NodeKeyObject = import('node:crypto').KeyObject;

/** A `KeyObject` of node:crypto. */
export type KeyObject = NodeKeyObject & { readonly type: string };

type NodeBuffer = typeof globalThis extends { Buffer: { allocUnsafeSlow(size: number): infer Declared } }
  ? Declared
  : unknown;

/** A result: bytes that own their `ArrayBuffer`. With Node's types it is a `Buffer`. */
export type Bytes = NodeBuffer & Uint8Array<ArrayBuffer>;

type DeclaredSignal = typeof globalThis extends { AbortSignal: { prototype: infer Declared } }
  ? Declared
  : unknown;

/** An `AbortSignal`. */
export type Signal = DeclaredSignal & { readonly aborted: boolean };

/** A file's name, as text, bytes or a `file:` URL. */
export type Path = string | Uint8Array | { readonly href: string; readonly protocol: string };
