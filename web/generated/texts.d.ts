// The server makes `/app/texts.js` from each language's `web.ftl`.

export const TEXTS: Record<string, Record<string, TextPart[]>>;
