/** Bad input from a person. The message is one sentence that names the cause, fit to show as it is. */
export class InputError extends Error {}
