// A pack as one zip, which `--pack` also reads, and as a link that carries that zip.
// Writing needs no Python, so that work can be exported whatever else has gone wrong.

import { zipSync } from "fflate";
import { Refusal } from "../connection";
import type { Files } from "./project";

export const MOST_PACK_BYTES = 20_000_000;
/** Browsers take longer ones, but little else that would carry a link does. */
export const LONGEST_LINK = 200_000;
const CHUNK = 0x8000;

function toBase64(bytes: Uint8Array) {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(text);
}

/** As `as_bytes` in workbench/studio/project_files.py. */
function bytesOf(name: string, content: string) {
  if (!/\.(rules|csv|tsv|md|txt)$/i.test(name)) return Uint8Array.from(atob(content), (each) => each.charCodeAt(0));
  const isMarked = /\.[ct]sv$/i.test(name) && /\P{ASCII}/u.test(content);
  return new TextEncoder().encode(isMarked ? `\ufeff${content}` : content);
}

function zipOf(folder: string, files: Files) {
  const entries = Object.entries(files).map(([name, content]) => [`${folder}/${name}`, bytesOf(name, content)]);
  // A fixed date, so that the same pack is always the same link.
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1) });
}

export function download(name: string, content: BlobPart, type: string) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadPack = (folder: string, files: Files) =>
  download(`${folder}.zip`, zipOf(folder, files) as Uint8Array<ArrayBuffer>, "application/zip");

/** The pack follows the `#`, so no server is sent it. Null if it is too large. */
export function linkTo(folder: string, files: Files) {
  const data = toBase64(zipOf(folder, files)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length > LONGEST_LINK ? null : new URL(`#pack=${data}`, location.href).href;
}

/** The zip in a link, in base 64. */
export function zipInLink(data: string) {
  if (data.length > LONGEST_LINK) throw new Refusal("This link is too long to be a pack. Ask for the pack as a file.");
  const plain = data.replaceAll("-", "+").replaceAll("_", "/");
  return plain.padEnd(Math.ceil(plain.length / 4) * 4, "=");
}

export async function zipInFile(file: File) {
  if (file.size > MOST_PACK_BYTES) throw new Refusal(`A pack holds at most ${MOST_PACK_BYTES / 1e6} MB.`);
  return toBase64(new Uint8Array(await file.arrayBuffer()));
}
