function saveByLink(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  // Safari reads the blob only after the player has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Hands the player a text file to save. An app installed on iOS cannot rely on downloads, and uses the share sheet. */
export function download(name: string, text: string): void {
  const file = new File([text], name, { type: name.endsWith(".json") ? "application/json" : "text/plain" });
  const isInstalledOnIos = "standalone" in navigator && navigator.standalone && navigator.maxTouchPoints > 0;
  if (isInstalledOnIos && navigator.canShare?.({ files: [file] })) {
    navigator.share({ files: [file] }).catch((error: Error) => error.name === "AbortError" || saveByLink(file));
  } else saveByLink(file);
}

/** Opens the file picker. Any kind of file can be chosen, so that a wrong one gets our explanation. */
export function pickFiles(onPick: (files: File[]) => void, multiple = true): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, multiple });
  // iOS forgets an input that is not in the page.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    if (input.files?.length) onPick([...input.files]);
    input.remove();
  };
  input.click();
}

export const pickFile = (onPick: (file: File) => void): void => pickFiles(([file]) => onPick(file), false);
