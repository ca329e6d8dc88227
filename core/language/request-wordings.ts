// How people put each request. A message is compared with these by meaning, in any language. Likeness lets a model's
// proposal through, or has a small model asked; it does nothing by itself.

const MANNER = ['Please talk to me differently'];

export const REQUEST_WORDINGS = {
  remind: [
    'Remind me tomorrow at 9',
    'Remind me every day',
    "Don't let me forget",
    'Recuérdamelo mañana',
    'Rappelle-moi demain',
    'Erinner mich morgen',
    'Me lembra amanhã',
    '明日リマインドして',
    '明天提醒我',
  ],
  goal: ['Help me stick to my goal', 'Hold me accountable', 'Help me quit'],
  done: ['I did it already', "That's done"],
  cancel: [
    'Cancel that reminder',
    "You don't need to remind me any more",
    'Remind me at another time instead',
    'Drop that goal',
    'Cancela ese recordatorio',
    'Annule ce rappel',
    'Lösch die Erinnerung',
    'リマインダーを取り消して',
    '取消提醒',
  ],
  stop_check_ins: [
    'Stop checking in on me',
    "Don't message me first",
    'Stop sending me messages',
    'Deja de escribirme tú primero',
    'Arrête de m’écrire en premier',
    'Schreib mir nicht mehr von dir aus',
    'そっちから連絡しないで',
    '别主动给我发消息',
  ],
  be_direct: [...MANNER, 'Be more direct with me', "Don't sugarcoat it"],
  be_gentle: [...MANNER, 'Be gentler with me', "Don't be so harsh"],
  be_warm: [...MANNER, 'Be warmer with me', "Don't be so cold"],
  be_formal: [...MANNER, 'Be more formal'],
  be_playful: [...MANNER, 'Be more playful', 'Joke more'],
  be_serious: [...MANNER, 'Be more serious', 'Stop joking'],
};
