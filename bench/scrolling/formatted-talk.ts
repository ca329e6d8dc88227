import { seeded } from '../history/talk.ts';

/** The shares of replies that have Markdown in them, and that are several screens long. */
const SHARES = { formatted: 0.3, long: 0.02 };
const LONG_REPLY_CHARACTERS = 8_000;

const LISTINGS: Record<string, (n: number) => string> = {
  python: (n) =>
    `def total_${n}(rows):\n    # Skips the header\n    return sum(row["price"] * ${n} for row in rows[1:])`,
  ts: (n) =>
    `export async function load${n}(id: string) {\n  const reply = await fetch(\`/items/\${id}\`);\n  return reply.ok ? reply.json() : { count: ${n} };\n}`,
  bash: (n) => `for file in *.txt; do\n  grep -c "note ${n}" "$file" >> counts.log\ndone`,
  sql: (n) => `SELECT name, count(*) AS visits\nFROM places WHERE rating > ${n}\nGROUP BY name;`,
  rust: (n) => `fn scale_${n}(values: &[f32]) -> Vec<f32> {\n    values.iter().map(|v| v * ${n}.0).collect()\n}`,
};

function writer(plain: string[], random: () => number) {
  const any = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const several = (most: number, make: (index: number) => string, between = '\n') =>
    Array.from({ length: 2 + Math.floor(random() * (most - 1)) }, (_, index) => make(index)).join(between);
  const words = (count: number) => any(plain).split(' ').slice(0, count).join(' ');
  const blocks = [
    () => `${any(plain)} **${words(3)}** ${any(plain)} \`${words(1)}\` and [${words(2)}](https://example.com/).`,
    () => `## ${words(4)}\n\n${any(plain)}`,
    () => several(7, () => `- **${words(2)}**: ${words(16)}`),
    () => several(6, (index) => `${index + 1}. ${words(20)}`),
    () => `> *${words(30)}*`,
    () =>
      `| What | Why | Days |\n| --- | --- | --- |\n${several(8, (index) => `| ${words(2)} | ${words(6)} | ${index} |`)}`,
    () => {
      const [language, listing] = any(Object.entries(LISTINGS));
      return `\`\`\`${language}\n${several(10, () => listing(Math.floor(random() * 1_000)), '\n\n')}\n\`\`\``;
    },
  ];
  return {
    short: () => several(3, () => any(blocks)(), '\n\n'),
    long() {
      const parts = [];
      while (parts.join('').length < LONG_REPLY_CHARACTERS) parts.push(blocks[parts.length % blocks.length]());
      return parts.join('\n\n');
    },
  };
}

/** A word that only the message at this index holds. */
export const landmark = (index: number): string => `landmark${index}x`;

/** Every kind of block in turn, code among them. */
export const longReply = (plain: string[]): string => writer(plain, seeded(6)).long();

/** The same talk with lists, tables and code in some of its replies. */
export function formattedTalk(plain: string[], landmarks: number[]): string[] {
  const random = seeded(5);
  const write = writer(plain, random);
  return plain.map((text, index) => {
    if (index % 2 === 0) return landmarks.includes(index) ? `${text} ${landmark(index)}` : text;
    const draw = random();
    return draw < SHARES.formatted ? `${text}\n\n${draw < SHARES.long ? write.long() : write.short()}` : text;
  });
}
