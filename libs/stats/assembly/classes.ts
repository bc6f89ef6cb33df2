export const MATCH: u8 = 0xff;
export const NON_MATCH: u8 = 0x7f;
