// How a model narrates, labels its text or makes notes to itself.

/** How a narrator's clause goes on after its subject. */
export const TELLING =
  'sa(?:y|id)|repl(?:y|ie)|ask|add|answer|mutter|whisper|smil|grin|smirk|laugh|chuckl|nod|sigh|shrug|paus|lean|wink|rais|tilt|look|glanc|blink|frown|roll|wav|clap';
/** Whole words only, as "nodes", "laughing gas" and "looks good" are no gestures. */
const GESTURE = [
  '(?:mutter|whisper|smile|grin|smirk|laugh|chuckle|giggle|nod|sigh|shrug|pause|lean|wink|tilt|glance|blink|frown|clap|hug)s\\b',
  '(?:smile|grin|smirk|laugh|chuckle|nod|sigh|shrug|pause|wink|hug|waves)(?: \\w+ly)?$',
  '(?:smil|grinn|smirk|laugh|chuckl|nodd|sigh|shrugg|paus|lean|wink|whisper)ing(?:$|,| (?:\\w+ly|at|back|in|forward)\\b)',
  '(?:rais|roll|tilt)(?:e?s?|ing) (?:\\w+ )?(?:eyebrows?|brow|eyes|head)\\b|looks (?:at you|up$|away|around)',
  'in (?:an?|my|your) [\\w ,]{0,40}(?:voice|tone)$',
].join('|');
export const IS_GESTURE = new RegExp(String.raw`^(?:\w+ly )?(?:${GESTURE})`, 'i');
/** "*sips tea*", but not "*always check*". */
export const IS_DEED =
  /^(?!(?:this|is|was|has|does|as|its|yes|always|sometimes|perhaps|thanks|sounds|seems|feels|looks|\w+(?:ss|us)) )\p{Ll}+s (?!(?:is|are|were|and|of) )/u;
export const NOTE_TO_SELF =
  /^\/?(?:context|memories)$|^(?:then )?(?:bring|steer) (?:it|this|them|things|the \w+) (?:back|a?round) to\b|^then ask (?:about|how)\b|^note to self\b|^note: (?:i|this (?:reply|response))\b.*\b(?:persona|tone|instructions?|guidelines|in character)\b|\b(?:ask|tell|remind|encourage) the user\b|\bthe user (?:seems|feels|sounds|sa(?:id|ys)|ask(?:ed|s)|wants|mentioned|is (?:feeling|asking|upset|sad))\b/i;
export const SPEAKS_OF_ITSELF = /\b(?:i|me)\b/i;
export const SPEAKS_OF_ITS_TASK = /\b(?:the user|they|them|their|should|must|sentences?)\b/i;

export const THOUGHT_WORDS = ['thought', 'thoughts', 'inner thought', 'internal thought'];
export const SPEECH_WORDS = ['speech', 'response', 'reply', 'my response', 'my reply'];
