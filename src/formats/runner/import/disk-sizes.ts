export const APPLE_BYTES = 143_360;

/** 35 tracks or 40, each with or without a table of read errors at the end. */
export const COMMODORE_SIZES: readonly number[] = [174_848, 175_531, 196_608, 197_376];
