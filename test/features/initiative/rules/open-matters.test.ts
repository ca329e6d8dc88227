import { expect, test } from 'vitest';
import { leavesOpen } from '../../../../core/language/outcomes.ts';
import { subjectOfStory, subjectsIn } from '../../../../core/language/subjects.ts';

test.each([
  'I am restoring an old sailboat with my uncle',
  "We're buying a house!",
  "I've been learning Portuguese for the move",
  'im thinking about quitting my job',
  'I applied for a place at art school',
  'Still no word from the landlord about the deposit',
  "I haven't heard back from the agency",
  "I can't decide whether to take the offer",
  'My sister and I had a huge argument and she stormed out',
  'I got laid off today',
  "We're moving!",
  'My wife left me',
  'My dad is in hospital',
  'Our cat has gone missing',
  'My son is struggling at his new school',
  'I started a pottery course',
  "I'm going to ask her to move in",
  'We hope to adopt next year',
  "I'm worried about my brother",
  "Thanks for listening. I'm still working on the grant application.",
  'I finished the first draft, and now I am looking for an agent',
  'Waiting on the results of my visa application',
  'My grandmother died last week',
  "I'm making a documentary about my town",
])('"%s" leaves something open', (text) => {
  expect(leavesOpen(text)).toBe(true);
});

test.each([
  'Thank you so much, that really means a lot to me',
  "Thanks, I'm feeling so much better",
  "You're amazing and I'm loving these chats",
  "I'm going to miss you",
  "I'm sorry I snapped earlier",
  'I finished my first 10k this morning! My dog Biscuit ran the last bit with me.',
  'I ran my first 10k this morning',
  "I've been training for months and today I finished the marathon",
  'I applied for it in May and I got the job!',
  'We went to the aquarium on Saturday',
  'That was the best pizza I have ever had',
  'My sister is a vet in Leeds',
  'My job is boring',
  'My niece is amazing',
  "I'm making pasta",
  "I'm watching a film with the cat",
  "I'm going to bed",
  "I'm going to have a shower",
  "I'm just sitting in the garden",
  "I'm painting my nails right now",
  "I'm kidding, haha",
  "I'm going now",
  "I'm letting it go",
  "I'm deleting my account",
  "I feel at peace when I'm baking bread",
  'The service left me feeling calm',
  'I still love that song',
  'I started laughing in the lift',
  'My phone died on the bus',
  "I'm not planning to move",
  'Wow, what a beautiful sunset!',
  'What if I was moving to Mars?',
])('"%s" leaves nothing open', (text) => {
  expect(leavesOpen(text)).toBe(false);
});

test.each([
  ['My migraines are back', 'health'],
  ['I tore a ligament playing football', 'health'],
  ['I keep having panic attacks', 'health'],
  ['I am waiting for my scan', 'health'],
  ['I am trying to lose weight', 'health'],
  ['My drinking is getting out of hand', 'health'],
  ['I quit smoking in May', 'health'],
  ['I started therapy', 'health'],
  ['Running is my therapy since the diagnosis', 'health'],
  ['I think I have an eating disorder', 'health'],
  ['Mum has dementia', 'health'],
  ['I am behind on the rent', 'money'],
  ["I can't afford the repairs", 'money'],
  ['The bank turned us down', 'money'],
  ['We rely on the food bank', 'money'],
  ['I have a crush on my neighbour', 'intimacy'],
  ['I am coming out to my parents', 'intimacy'],
  ['He cheated on me', 'intimacy'],
])('"%s" touches on %s', (text, subject) => {
  expect(subjectsIn(text)).toEqual([subject]);
});

test.each([
  'I am drinking tea in the garden',
  'We are smoking a brisket',
  'I live on Diet Coke',
  'That is a weight off my mind',
  'I took up weight training',
  'Baking is my therapy',
  'A bit of retail therapy',
  'I am rewatching Doctor Who',
  'I need to scan the old photos',
  'We fished from the river bank on the bank holiday',
  'We might rent a canoe',
  'I am going to crush it at the tournament',
  'Their album is coming out in June',
  'I am writing a romance novel',
  'I joined a sextet',
  'The commute is a pain',
])('"%s" touches on nothing sensitive', (text) => {
  expect(subjectsIn(text)).toEqual([]);
});

test.each([
  ['I am training for a 10k', null],
  ['I have been going to yoga twice a week', null],
  ['I am learning to cook vegetarian meals', null],
  ['I joined a climbing gym', null],
  ['I have been swimming to help my arthritis', 'health'],
  ['My knee hurts whenever I run', 'health'],
  ['I have been skipping meals', 'health'],
  ['I can barely walk since the flare', 'health'],
  ['My gastroparesis is playing up', 'health'],
])('a wellness story of "%s" has the subject %s', (text, subject) => {
  expect(subjectOfStory([text], 'wellness')).toBe(subject);
});
