/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} dataUrl Of a picture, in base64. */
export function pictureOf(dataUrl) {
  return createImageBitmap(new Blob([bytesOf(dataUrl.slice(dataUrl.indexOf(",") + 1))]));
}
