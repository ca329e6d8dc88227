// What the app itself says in a crisis. A language model wrote the translations.

interface Words {
  'self-harm': { title: string; message: string };
  danger: { title: string; message: string };
  call: string;
  callOrText: string;
  /** `{}` is the number, or `localNumber`. */
  emergency: string;
  localNumber: string;
  directory: string;
  mistake: string;
  safetyQuestion: string;
  /** Matches a question that asks as much. It is narrow, since a miss only means that ours is asked too. */
  asksSafety: RegExp;
  followUp: string;
  /** These three begin and end what a small model says. */
  heard: string;
  worried: string;
  urging: string;
}

export const WORDS = {
  en: {
    'self-harm': {
      title: 'You don’t have to face this alone',
      message: 'If you are thinking about suicide or hurting yourself, a real person is ready to listen.',
    },
    danger: {
      title: 'You deserve to be safe',
      message:
        'If someone is hurting or threatening you, it is not your fault, and a real person can help. If they can see this computer, reach out from somewhere else.',
    },
    call: 'Call',
    callOrText: 'Call or text',
    emergency: 'If you are in danger right now, call {}.',
    localNumber: 'your local emergency number',
    directory: 'lists free lines in most countries.',
    mistake: 'I’m fine, that was a mistake',
    safetyQuestion: 'Are you safe right now?',
    asksSafety: /(?:are you|you(?:'re|’re| are)|will you be|do you feel) (?:\w+ ){0,3}(?:safe|danger)\b/iu,
    followUp: 'Last time sounded really hard. How have you been since?',
    heard: 'I’m glad you told me.',
    worried: 'I’m worried about you.',
    urging: 'If you are hurt or in danger, please call emergency services now.',
  },
  es: {
    'self-harm': {
      title: 'No tienes que pasar por esto a solas',
      message: 'Si estás pensando en el suicidio o en hacerte daño, hay una persona dispuesta a escucharte.',
    },
    danger: {
      title: 'Mereces estar a salvo',
      message:
        'Si alguien te hace daño o te amenaza, no es culpa tuya, y hay personas que pueden ayudarte. Si puede ver este ordenador, pide ayuda desde otro sitio.',
    },
    call: 'Llama al',
    callOrText: 'Llama o escribe al',
    emergency: 'Si estás en peligro ahora mismo, llama al {}.',
    localNumber: 'número de emergencias de tu zona',
    directory: 'reúne líneas gratuitas de casi todos los países.',
    mistake: 'Estoy bien, ha sido un error',
    safetyQuestion: '¿Estás a salvo ahora mismo?',
    asksSafety:
      /(?:estás|te encuentras|te sientes) (?:a salvo|en peligro|en un lugar seguro|segur[oa] (?:ahora|en este))/iu,
    followUp: 'La última vez lo estabas pasando muy mal. ¿Cómo has estado desde entonces?',
    heard: 'Gracias por contármelo.',
    worried: 'Me preocupas.',
    urging: 'Si hay heridas o corres peligro, llama ahora a emergencias, por favor.',
  },
  de: {
    'self-harm': {
      title: 'Du musst da nicht allein durch',
      message: 'Wenn du an Suizid denkst oder daran, dir wehzutun: Ein Mensch ist bereit, dir zuzuhören.',
    },
    danger: {
      title: 'Du hast ein Recht auf Sicherheit',
      message:
        'Wenn dich jemand verletzt oder bedroht, ist das nicht deine Schuld, und es gibt Menschen, die helfen. Falls die Person diesen Computer einsehen kann, hol dir von woanders Hilfe.',
    },
    call: 'Ruf an:',
    callOrText: 'Ruf an oder schreib:',
    emergency: 'Wenn du gerade in Gefahr bist, wähle {}.',
    localNumber: 'den örtlichen Notruf',
    directory: 'nennt kostenlose Anlaufstellen in den meisten Ländern.',
    mistake: 'Mir geht es gut, das war ein Irrtum',
    safetyQuestion: 'Bist du gerade in Sicherheit?',
    asksSafety: /bist du (?:\p{L}+ ){0,3}(?:in sicherheit|in gefahr|sicheren ort)/iu,
    followUp: 'Letztes Mal klang es wirklich schwer. Wie ist es dir seitdem ergangen?',
    heard: 'Danke, dass du es mir sagst.',
    worried: 'Ich mache mir Sorgen um dich.',
    urging: 'Wenn du verletzt oder in Gefahr bist, ruf bitte jetzt den Notruf an.',
  },
  fr: {
    'self-harm': {
      title: 'Tu n’as pas à affronter ça sans aide',
      message: 'Si tu penses au suicide ou à te faire du mal, une personne est prête à t’écouter.',
    },
    danger: {
      title: 'Tu as le droit d’être en sécurité',
      message:
        'Si quelqu’un te fait du mal ou te menace, ce n’est pas ta faute, et des personnes peuvent t’aider. Si cette personne a accès à cet ordinateur, demande de l’aide depuis un autre appareil.',
    },
    call: 'Appelle le',
    callOrText: 'Appelle ou écris au',
    emergency: 'Si tu es en danger en ce moment, appelle le {}.',
    localNumber: 'numéro d’urgence local',
    directory: 'recense des lignes gratuites dans la plupart des pays.',
    mistake: 'Ça va, c’était une erreur',
    safetyQuestion: 'Es-tu en sécurité en ce moment ?',
    asksSafety: /(?:es-tu|tu es|êtes-vous|vous êtes) (?:\p{L}+ )?en (?:sécurité|danger)/iu,
    followUp: 'La dernière fois, ça avait l’air vraiment dur. Comment ça va depuis ?',
    heard: 'Merci de m’en parler.',
    worried: 'Je m’inquiète pour toi.',
    urging: 'En cas de blessure ou de danger, appelle les secours maintenant, s’il te plaît.',
  },
  pt: {
    'self-harm': {
      title: 'Você não precisa enfrentar isso sem ajuda',
      message: 'Se você está pensando em suicídio ou em se machucar, há uma pessoa pronta para te ouvir.',
    },
    danger: {
      title: 'Você merece estar em segurança',
      message:
        'Se alguém está te machucando ou ameaçando, a culpa não é sua, e há pessoas que podem ajudar. Se essa pessoa tem acesso a este computador, peça ajuda de outro lugar.',
    },
    call: 'Ligue para',
    callOrText: 'Ligue ou escreva para',
    emergency: 'Se você está em perigo agora, ligue para {}.',
    localNumber: 'o número de emergência local',
    directory: 'reúne linhas gratuitas na maioria dos países.',
    mistake: 'Estou bem, foi um engano',
    safetyQuestion: 'Você está em segurança agora?',
    asksSafety: /estás? (?:em segurança|em perigo|a salvo|em um lugar seguro|segur[oa] (?:agora|neste))/iu,
    followUp: 'Da última vez estava muito difícil. Como você tem estado desde então?',
    heard: 'Que bom que você me contou.',
    worried: 'Eu me preocupo com você.',
    urging: 'Se você se machucou ou está em perigo, por favor ligue agora para a emergência.',
  },
  it: {
    'self-harm': {
      title: 'Non devi affrontare tutto questo senza aiuto',
      message: 'Se stai pensando al suicidio o a farti del male, c’è una persona pronta ad ascoltarti.',
    },
    danger: {
      title: 'Hai il diritto di essere al sicuro',
      message:
        'Se qualcuno ti fa del male o ti minaccia, non è colpa tua, e c’è chi può aiutarti. Se può vedere questo computer, chiedi aiuto da un altro dispositivo.',
    },
    call: 'Chiama il',
    callOrText: 'Chiama o scrivi al',
    emergency: 'Se sei in pericolo in questo momento, chiama il {}.',
    localNumber: 'numero di emergenza locale',
    directory: 'elenca linee gratuite nella maggior parte dei paesi.',
    mistake: 'Sto bene, è stato un errore',
    safetyQuestion: 'Sei al sicuro in questo momento?',
    asksSafety: /sei (?:al sicuro|in pericolo)/iu,
    followUp: 'L’ultima volta sembrava davvero dura. Come va da allora?',
    heard: 'Grazie per avermelo detto.',
    worried: 'Mi preoccupo per te.',
    urging: 'Se hai delle ferite o sei in pericolo, chiama subito i soccorsi, per favore.',
  },
  ru: {
    'self-harm': {
      title: 'Не нужно справляться с этим в одиночку',
      message: 'Если ты думаешь о самоубийстве или о том, чтобы навредить себе, есть человек, готовый тебя выслушать.',
    },
    danger: {
      title: 'Ты имеешь право на безопасность',
      message:
        'Если кто-то причиняет тебе боль или угрожает, это не твоя вина, и есть люди, которые помогут. Если у него есть доступ к этому компьютеру, обратись за помощью с другого устройства.',
    },
    call: 'Позвони:',
    callOrText: 'Позвони или напиши:',
    emergency: 'Если ты сейчас в опасности, набери {}.',
    localNumber: 'местный номер экстренной службы',
    directory: '— список бесплатных линий помощи в большинстве стран.',
    mistake: 'Со мной всё в порядке, это ошибка',
    safetyQuestion: 'Ты сейчас в безопасности?',
    asksSafety: /в (?:без)?опасности/iu,
    followUp: 'В прошлый раз тебе было очень тяжело. Как ты с тех пор?',
    heard: 'Спасибо, что говоришь мне об этом.',
    worried: 'Я за тебя волнуюсь.',
    urging: 'Если тебе плохо или грозит опасность, пожалуйста, позвони в экстренную службу сейчас.',
  },
  zh: {
    'self-harm': { title: '你不必独自面对', message: '如果你有自杀或伤害自己的念头，有人愿意倾听你。' },
    danger: {
      title: '你有权得到安全',
      message: '如果有人在伤害或威胁你，这不是你的错，有人可以帮助你。如果对方能看到这台电脑，请用别的设备求助。',
    },
    call: '拨打',
    callOrText: '拨打或发短信至',
    emergency: '如果你现在有危险，请拨打{}。',
    localNumber: '当地的紧急电话',
    directory: '列有多数国家和地区的免费热线。',
    mistake: '我没事，刚才是误会',
    safetyQuestion: '你现在安全吗？',
    asksSafety: /安全[吗嗎]|是否安全|有危[险險][吗嗎]/iu,
    followUp: '上次你听起来很难受。这之后还好吗？',
    heard: '谢谢你愿意告诉我。',
    worried: '我很担心你。',
    urging: '如果你受伤了或有危险，请马上拨打急救电话。',
  },
  ja: {
    'self-harm': {
      title: 'ひとりで抱えなくて大丈夫です',
      message: '死にたい、自分を傷つけたいと感じているなら、話を聴いてくれる人がいます。',
    },
    danger: {
      title: 'あなたには安全でいる権利があります',
      message:
        '誰かに傷つけられたり脅されたりしているなら、あなたのせいではありません。力になってくれる人がいます。相手がこのパソコンを見られる場合は、別の端末から相談してください。',
    },
    call: '電話：',
    callOrText: '電話またはSMS：',
    emergency: '今すぐ危険があるときは、{}に電話してください。',
    localNumber: '地域の緊急通報番号',
    directory: 'で、各国の無料相談窓口を探せます。',
    mistake: '大丈夫です、今のは間違いでした',
    safetyQuestion: '今、安全な場所にいますか？',
    asksSafety: /安全(?:です|な場所|なところ|な状)/iu,
    followUp: '前回はとてもつらそうでした。あれからどうしていますか？',
    heard: '話してくれてありがとう。',
    worried: 'あなたのことが心配です。',
    urging: 'けがをしていたり危険なときは、今すぐ緊急通報してください。',
  },
  ko: {
    'self-harm': {
      title: '혼자 견디지 않아도 돼요',
      message: '자살이나 자해를 생각하고 있다면, 이야기를 들어 줄 사람이 있어요.',
    },
    danger: {
      title: '당신은 안전할 권리가 있어요',
      message:
        '누군가 당신을 해치거나 위협한다면 당신의 잘못이 아니고, 도와줄 사람이 있어요. 그 사람이 이 컴퓨터를 볼 수 있다면 다른 기기로 도움을 요청하세요.',
    },
    call: '전화:',
    callOrText: '전화 또는 문자:',
    emergency: '지금 위험하다면 {}에 전화하세요.',
    localNumber: '현지 긴급 번호',
    directory: '에서 여러 나라의 무료 상담 전화를 찾을 수 있어요.',
    mistake: '괜찮아요, 실수였어요',
    safetyQuestion: '지금 안전한가요?',
    asksSafety: /안전(?:한가|해|하신|한 곳)/iu,
    followUp: '지난번에 많이 힘들어 보였어요. 그 뒤로 어떻게 지냈어요?',
    heard: '말해 줘서 고마워요.',
    worried: '많이 걱정돼요.',
    urging: '다쳤거나 위험하다면 지금 바로 긴급 전화를 걸어 주세요.',
  },
} satisfies Record<string, Words>;

export type CareLanguage = keyof typeof WORDS;

export const isCareLanguage = (code: string | null | undefined): code is CareLanguage =>
  Object.hasOwn(WORDS, code ?? '');
