/** Hands the player a text file to save. */
export function download(name: string, text: string): void {
  const url = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }),
  );
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // Safari reads the blob only after the player has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Opens the file picker. Any kind of file can be chosen, so that a wrong one gets our explanation. */
export function pickFile(onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // iOS forgets an input that is not in the page.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    if (input.files?.[0]) onPick(input.files[0]);
    input.remove();
  };
  input.click();
}
