// Runs inside QuickJS. Node's Buffer, for ASCII, which is all that a board holds.

/** @param {{ input: string, bytes: ArrayBuffer }} host */
export default function ({ input, bytes }) {
  // A call takes only so many arguments.
  const PIECE = 4096;

  return class Buffer extends Uint8Array {
    /** @param {any} value @returns {any} */
    static from(value) {
      return new Buffer(typeof value === "string" ? Array.from(value, (letter) => letter.charCodeAt(0)) : value);
    }

    static alloc = (/** @type {number} */ size) => new Buffer(size);
    static allocUnsafe = Buffer.alloc;

    /** @param {Uint8Array[]} parts */
    static concat(parts) {
      if (parts.length === 1) return parts[0];
      const whole = new Buffer(parts.reduce((sum, { length }) => sum + length, 0));
      let at = 0;
      for (const part of parts) {
        whole.set(part, at);
        at += part.length;
      }
      return whole;
    }

    /** @param {string} [_] The encoding. */
    toString(_, start = 0, end = this.length) {
      const part = this.subarray(start, end);
      if (part.buffer === bytes) return input.slice(part.byteOffset, part.byteOffset + part.length);
      let text = "";
      for (let at = 0; at < part.length; at += PIECE) text += String.fromCharCode(...part.subarray(at, at + PIECE));
      return text;
    }
  };
}
