// Says what lies where in the heap. The layouts are those of py/obj.h, py/bc.h and py/qstr.h.
const SMALLEST_GAP = 512; // smaller ones are counted with what surrounds them
const PIN_BYTES = 1024; // a stretch this small is listed object by object
const kb = (bytes) => `${(bytes / 1024).toFixed(1)} KB`.padStart(8);

/** `blocks` are the heap's live allocations, in order. */
export function mapOf(heap, blocks) {
  const objects = new Objects(heap, blocks);
  const lines = [];
  let stretch = [];
  const endStretch = () => {
    if (stretch.length) lines.push(describe(stretch, objects));
    stretch = [];
  };
  for (const { start, end } of heap.areas()) {
    let at = start;
    for (const block of [...blocks.filter((it) => it.at >= start && it.at < end), { at: end, size: 0 }]) {
      if (block.at - at >= SMALLEST_GAP) {
        endStretch();
        lines.push(`${at.toString(16)} ${kb(block.at - at)} FREE`);
      }
      if (block.size) stretch.push(block);
      at = block.at + block.size;
    }
    endStretch();
    lines.push('-------- end of an area');
  }
  lines.push(`         ${kb(heap.unclaimed())} that the heap can still grow by`);
  lines.push(`Names in each pool, of its room: ${objects.poolFill()}`, `Those names: ${objects.names().join(' ')}`, 'Bytes by owner:');
  return [...lines, shares(blocks, (block) => objects.owner(block), Infinity)].join('\n');
}

function describe(stretch, objects) {
  const span = stretch.at(-1).at + stretch.at(-1).size - stretch[0].at;
  const used = stretch.reduce((sum, { size }) => sum + size, 0);
  const label = (block) => (used > PIN_BYTES ? '' : `${objects.kind(block.at) ?? 'data'} of `) + objects.owner(block);
  return `${stretch[0].at.toString(16)} ${kb(span)} holds ${used} B: ${shares(stretch, label, 6)}`;
}

function shares(blocks, label, most) {
  const sizes = new Map();
  for (const block of blocks) sizes.set(label(block), (sizes.get(label(block)) ?? 0) + block.size);
  const largest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, most);
  return largest.map(([name, size]) => `${name} ${size}`).join(', ') + (sizes.size > most ? ', ...' : '');
}

/** A block's owner is the nearest module, instance or table of names that leads to it. */
class Objects {
  #heap;
  #pools = [];
  #owners = new Map();

  constructor(heap, blocks) {
    this.#heap = heap;
    for (let pool = heap.lastNamePool(); pool; pool = heap.word(pool)) this.#pools.push(pool);
    const byAddress = new Map(blocks.map((block) => [block.at, block]));
    for (const { at } of blocks) {
      const name = this.#ownName(at);
      if (name) this.#owners.set(at, name);
    }
    for (const [at, owner] of this.#owners) { // a Map's iterator also visits what is added
      for (let word = at; word < at + byAddress.get(at).size; word += 4) {
        const target = heap.word(word);
        if (byAddress.has(target) && !this.#owners.has(target)) this.#owners.set(target, owner);
      }
    }
  }

  owner({ at }) {
    return this.#owners.get(at) ?? '(stack or CircuitPython)';
  }

  poolFill() {
    const { word, isInRam } = this.#heap;
    return this.#pools.filter(isInRam).reverse().map((pool) => `${word(pool + 12)}/${word(pool + 8)}`).join(', ');
  }

  /** All that have been interned since start-up, oldest first. */
  names() {
    const { word, isInRam, text } = this.#heap;
    const namesIn = (pool) => Array.from({ length: word(pool + 12) }, (_, n) => text.call(this.#heap, word(pool + 24 + 4 * n)));
    return this.#pools.filter(isInRam).reverse().flatMap(namesIn);
  }

  /** The name of its type, if it is an object. A type's type is its own type. */
  kind(at) {
    const { word } = this.#heap;
    const typeOfTypes = word(word(at));
    return typeOfTypes && word(typeOfTypes) === typeOfTypes ? this.#name(word(word(at) + 4) >>> 16) : undefined;
  }

  #ownName(at) {
    const { word } = this.#heap;
    if (this.#pools.includes(at)) return '(interned names)';
    const kind = this.kind(at);
    if (kind === 'module') return this.#moduleName(at);
    if (kind && this.kind(word(at + 4)) === 'module' && /function|generator/.test(kind)) return this.#moduleName(word(at + 4));
    return kind && this.#heap.isInRam(word(at)) ? `${kind}()` : undefined;
  }

  #moduleName(module) {
    const { word } = this.#heap;
    const [slots, table] = [word(word(module + 4) + 8), word(word(module + 4) + 12)];
    for (let slot = table; slot < table + 8 * slots; slot += 8) {
      if (this.#name(word(slot) >>> 4) === '__name__') return this.#name(word(slot + 4) >>> 4);
    }
    return undefined;
  }

  #name(number) {
    const { word } = this.#heap;
    const first = (pool) => word(pool + 4) & 0x7fffffff;
    const pool = this.#pools.find((it) => first(it) <= number);
    return this.#heap.text(word(pool + 24 + 4 * (number - first(pool))));
  }
}
