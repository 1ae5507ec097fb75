// The WebAssembly module as a function from a request to its reply, in a browser or under Node.

/** @param {BufferSource} bytes The module. @returns {Promise<(request: object) => any>} */
export async function loadEngine(bytes) {
  const host = { now: () => performance.now() };
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  const { answer, buffer, memory } = instance.exports;
  // The memory may grow, and so move, in any call.
  const resized = (length) => {
    const address = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  return (request) => {
    const text = new TextEncoder().encode(JSON.stringify(request));
    resized(text.length).set(text);
    return JSON.parse(new TextDecoder().decode(resized(answer())));
  };
}
