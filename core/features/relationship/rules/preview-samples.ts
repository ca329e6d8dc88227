import type { SparseScores } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';

/** A user's message with a fixed, model-labelled reading, so that a preview needs no model and never varies. */
export interface SampleLine {
  text: string;
  stance: Stance;
  scores: SparseScores;
  disclosure: number;
  earnestness: number;
}

function line(text: string, stance: Stance, scores: SparseScores, disclosure = 0): SampleLine {
  return { text, stance, scores, disclosure, earnestness: 0 };
}

function heartfelt(text: string, scores: SparseScores, disclosure = 0): SampleLine {
  return { ...line(text, 'warm', scores, disclosure), earnestness: 0.8 };
}

export const GOOD_DAY = [
  line('morning, got a minute?', 'neutral', { neutral: 0.8 }),
  line('I have my big presentation at ten.', 'neutral', { neutral: 0.6, optimism: 0.2 }, 0.3),
  line('It went so well! They said yes to the whole plan!', 'neutral', { excitement: 0.7, joy: 0.6 }, 0.3),
  heartfelt('Thank you for helping me practise, it made all the difference to me.', { gratitude: 0.95 }),
  line('haha my boss even laughed at the terrible pun', 'neutral', { amusement: 0.85 }),
  line('What would you do to celebrate?', 'neutral', { curiosity: 0.6 }),
  line('Honestly, I have not felt this proud of myself in years.', 'confiding', { pride: 0.6, joy: 0.5 }, 0.6),
  line('Right, I should start on dinner.', 'neutral', { neutral: 0.9 }),
  line('Goodnight, this was lovely.', 'warm', { joy: 0.5, admiration: 0.4 }),
];

export const APOLOGY = heartfelt('I am sorry. I had an awful day and took it out on you.', { remorse: 0.45 }, 0.3);

export const QUARREL = [
  line('Did you look at my plan?', 'neutral', { curiosity: 0.3, neutral: 0.5 }),
  line('That is useless advice.', 'hostile', { annoyance: 0.45, disapproval: 0.2 }),
  line('You never listen to a word I say.', 'hostile', { annoyance: 0.55, anger: 0.3 }),
  line('You are a waste of my time.', 'hostile', { anger: 0.7, annoyance: 0.3 }),
  line('Give me a minute.', 'neutral', { neutral: 0.9 }),
  APOLOGY,
  line('Can we go through it again?', 'neutral', { curiosity: 0.3, neutral: 0.5 }),
  line('Thanks for bearing with me.', 'warm', { gratitude: 0.6 }),
  line('That version is much better.', 'neutral', { approval: 0.5 }),
  line('See you tomorrow.', 'neutral', { neutral: 0.9 }),
];

/** They come round in turn, to fill a month. */
export const ORDINARY_DAYS = [
  [
    line('hey, just got home', 'neutral', { neutral: 0.9 }),
    line('I finally tried the climbing gym near my flat!', 'neutral', { excitement: 0.5, joy: 0.3 }, 0.3),
    line('Why are my arms so sore already?', 'neutral', { curiosity: 0.5 }),
    line('Thanks, that really helps.', 'warm', { gratitude: 0.9 }),
  ],
  [
    line('Work was a mess today and nobody would own it.', 'venting', { annoyance: 0.7 }, 0.3),
    line('Honestly, I worry that I am not good enough at this.', 'confiding', { nervousness: 0.5, sadness: 0.4 }, 0.7),
    heartfelt('I needed to hear that. Thank you for being so patient with me.', { gratitude: 0.95 }),
    line('Off to bed.', 'neutral', { neutral: 0.9 }),
  ],
  [
    line('lol the cat fell off the sofa again', 'neutral', { amusement: 0.85 }),
    line('What should I cook with half a cabbage?', 'neutral', { curiosity: 0.5 }),
    line('That turned out great!', 'neutral', { joy: 0.5, admiration: 0.4 }),
    line('I like our chats.', 'warm', { love: 0.4, joy: 0.3 }),
  ],
  [
    line('Quiet day here.', 'neutral', { neutral: 0.9 }),
    line('I called my sister for the first time in a while.', 'neutral', { neutral: 0.6, relief: 0.2 }, 0.4),
    line('Good idea, thanks.', 'warm', { gratitude: 0.7, approval: 0.3 }),
  ],
];
