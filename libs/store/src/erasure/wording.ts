const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Finds names in free text: as whole words, in any letter case, and with spaces and underscores alike. */
export class Wording {
  private readonly pattern: RegExp;
  /** A plain piece of each name, in small letters, by which the database can pass over most rows. */
  readonly clues: string[];

  constructor(names: string[]) {
    // macOS writes an accent in a file's name as a character of its own.
    const forms = names.flatMap((name) => [name, name.normalize('NFC'), name.normalize('NFD')]);
    const distinct = [...new Set(forms)].filter(Boolean).sort((a, b) => b.length - a.length);
    const choices = distinct.map((name) => name.split(/[ _]/).map(RegExp.escape).join('[ _]'));
    this.pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${choices.join('|') || '(?!)'})(?![\\p{L}\\p{N}])`, 'giu');
    this.clues = distinct.map(
      (name) =>
        name
          .match(/[a-z\d]+/gi)
          ?.sort((a, b) => b.length - a.length)[0]
          .toLowerCase() ?? '',
    );
  }

  /** Looks through JSON data to any depth. */
  isIn(data: unknown): boolean {
    if (typeof data === 'string') return !ID.test(data) && data.search(this.pattern) >= 0;
    return typeof data === 'object' && data !== null && Object.values(data).some((part) => this.isIn(part));
  }

  struckFrom(text: string): string {
    return text.replace(this.pattern, '[erased]');
  }
}
