// How the command, the lab and the benchmarks write a file. What was there survives a mistyped
// path, an interruption and a second save.

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, format, join, parse, resolve } from "node:path";

/** A file's kind is judged by this many bytes of its start and end, as it may be of any size. */
const SAMPLE_BYTES = 4096;

/**
 * A kind of output file, and how to recognise one. Only a file of the same kind may be replaced.
 */
export interface FileKind {
  /** The kind's name for error messages, such as "a trace". */
  name: string;
  /** A pattern that matches the start and the end of such a file, joined. */
  pattern: RegExp;
  /** The permissions of a new file. Without them, it keeps those of the file that it replaces. */
  mode?: number;
}

/**
 * A path that results are saved to. Each save replaces a regular file atomically, and never a file
 * of another kind. It keeps no descriptor open, and so needs no closing.
 */
export class OutputFile {
  readonly path: string;
  readonly #kind: FileKind;
  #last: { path: string; content: Buffer } | undefined;

  /**
   * Throws now, and not when the work is over, if the path is unwritable or holds another kind of
   * file.
   */
  constructor(path: string, kind: FileKind) {
    this.path = path;
    this.#kind = kind;
    if (isStream(path)) return;
    const target = followLinks(path);
    if (!this.#mayTake(target))
      throw new Error(`${path} exists and is not ${kind.name}; choose another name`);
    if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
    fs.accessSync(dirname(target), fs.constants.W_OK);
  }

  /**
   * Saves `content`, and returns the path that it went to. An earlier file is kept as
   * NAME.old-N.EXT.
   */
  save(content: string): string {
    return this.#write(Buffer.from(content), undefined);
  }

  /**
   * Saves work in progress. It acts as `save` does, but does not keep this object's previous save.
   */
  update(content: string): string {
    return this.#write(Buffer.from(content), this.#last?.content);
  }

  #write(content: Buffer, superseded: Buffer | undefined): string {
    let path = this.#last?.path ?? this.path;
    if (isStream(path)) {
      fs.writeFileSync(path, content);
      return path;
    }
    const target = followLinks(path);
    const there = fs.statSync(target, { throwIfNoEntry: false });
    const holds = (bytes: Buffer | undefined): boolean =>
      there?.size === bytes?.length && bytes?.equals(fs.readFileSync(target)) === true;
    const draft = draftBeside(target);
    try {
      const mode = this.#kind.mode ?? there?.mode;
      fs.writeFileSync(draft, content, { flag: "wx", flush: true, mode });
      if (this.#mayTake(target)) {
        if (there?.size && !holds(content) && !holds(superseded))
          addNumbered(target, target, "old");
        fs.renameSync(draft, target);
      } else {
        // Another file has taken the name since the start, and neither file may be lost.
        path = addNumbered(draft, target, "new");
      }
    } finally {
      fs.rmSync(draft, { force: true });
    }
    this.#last = { path, content };
    return path;
  }

  #mayTake(path: string): boolean {
    const there = fs.statSync(path, { throwIfNoEntry: false });
    if (there === undefined) return true;
    return there.isFile() && (there.size === 0 || this.#kind.pattern.test(ends(path, there.size)));
  }
}

/**
 * Returns whether `path` is a device such as /dev/null, or a pipe. Those hold nothing to lose, and
 * must not be replaced.
 */
export function isStream(path: string): boolean {
  const there = fs.statSync(path, { throwIfNoEntry: false });
  return there !== undefined && (there.isCharacterDevice() || there.isFIFO());
}

/**
 * Returns a temporary path at which to write a file until it is whole. It is in the same folder,
 * because a rename is atomic only within a file system.
 */
export function draftBeside(path: string): string {
  return join(dirname(path), `.handoff-${randomBytes(8).toString("hex")}.tmp`);
}

/** Gives a finished file a second name. Returns false if anything has that name, even a link. */
export function addName(file: string, name: string): boolean {
  try {
    try {
      fs.linkSync(file, name);
    } catch {
      // FAT and some shared folders have no hard links.
      fs.copyFileSync(file, name, fs.constants.COPYFILE_EXCL);
    }
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

function addNumbered(file: string, beside: string, word: string): string {
  const { dir, name, ext } = parse(beside);
  for (let number = 1; ; number++) {
    const path = format({ dir, name: `${name}.${word}-${number}`, ext });
    if (addName(file, path)) return path;
  }
}

/**
 * Resolves symbolic links, so that a save keeps a link, even one whose target does not exist yet. A
 * loop of links throws ELOOP.
 */
function followLinks(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function ends(path: string, size: number): string {
  const file = fs.openSync(path, "r");
  try {
    const sample = Buffer.alloc(SAMPLE_BYTES);
    return [0, Math.max(0, size - SAMPLE_BYTES)]
      .map((start) => sample.toString("utf8", 0, fs.readSync(file, sample, 0, SAMPLE_BYTES, start)))
      .join("");
  } finally {
    fs.closeSync(file);
  }
}

/** Returns the kind for JSON files whose `format` field, near the start or end, has this value. */
export function jsonOfFormat(name: string, format: string): FileKind {
  return { name, pattern: new RegExp(`^\\s*\\{.*"format":\\s*"${format}"`, "s") };
}
