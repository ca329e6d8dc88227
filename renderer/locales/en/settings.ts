export default {
  language: {
    label: 'Language of the app',
    about: 'For buttons, menus, dates and numbers. Companions answer in the language that you write in.',
    hint: 'The translations were written by a language model.',
    system: 'As the system ({{language}})',
  },
  about: {
    title: 'About',
    keywords: 'version folders',
    path: 'the path of the {{folder}}',
    line: 'Your companions are AIs. Their feelings are computed, and their backstories are fiction. Rapport sends no telemetry.',
    data: 'Data folder',
    dataAbout: 'Holds every conversation, memory and setting.',
    models: 'Models folder',
    modelsAbout: 'Holds downloaded models. They can be fetched again.',
  },
  appearance: {
    title: 'Appearance',
    keywords: 'theme colours language',
    about: 'The accent colour comes from the companion you are talking to.',
  },
  theme: {
    title: 'Theme',
    about: 'System follows your computer as it changes between light and dark.',
    system: 'System',
    light: 'Light',
    dark: 'Dark',
  },
  connections: 'Connections',
  thisApp: 'This app',
  models: {
    title: 'Models',
    keywords: 'provider key Gemini OpenAI download routing',
  },
  gym: {
    title: 'Model gym',
    keywords: 'compare test',
  },
  care: {
    title: 'Care',
    keywords: 'check-ins quiet hours region safety',
  },
  tools: {
    title: 'Tools',
    keywords: 'MCP servers',
  },
  peers: {
    title: 'Other agents',
    keywords: 'A2A publish',
  },
  api: {
    keywords: 'token port reference',
  },
  profiles: {
    title: 'Profiles',
    keywords: 'name user',
  },
  data: {
    title: 'Your data',
    keywords: 'backups restore delete',
  },
} as const;
