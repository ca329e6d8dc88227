export default {
  language: {
    label: 'Sprache der App',
    about: 'Für Schaltflächen, Menüs, Datum und Zahlen. Begleiter antworten in der Sprache, in der du schreibst.',
    hint: 'Die Übersetzungen stammen von einem Sprachmodell.',
    system: 'Wie das System ({{language}})',
  },
  about: {
    title: 'Über Rapport',
    keywords: 'Version Ordner',
    path: 'Pfad ({{folder}})',
    line: 'Deine Begleiter sind KIs. Ihre Gefühle sind berechnet, ihre Vorgeschichten erfunden. Rapport sendet keine Telemetrie.',
    data: 'Datenordner',
    dataAbout: 'Enthält alle Gespräche, Erinnerungen und Einstellungen.',
    models: 'Modellordner',
    modelsAbout: 'Enthält heruntergeladene Modelle. Sie lassen sich erneut laden.',
  },
  appearance: {
    title: 'Darstellung',
    keywords: 'Design Farben Sprache language',
    about: 'Die Akzentfarbe kommt von dem Begleiter, mit dem du gerade sprichst.',
  },
  theme: {
    title: 'Design',
    about: '„System“ folgt deinem Computer, wenn er zwischen hell und dunkel wechselt.',
    system: 'System',
    light: 'Hell',
    dark: 'Dunkel',
  },
  connections: 'Verbindungen',
  thisApp: 'Diese App',
  models: {
    title: 'Modelle',
    keywords: 'Anbieter Schlüssel Gemini OpenAI Download Routing',
  },
  gym: {
    title: 'Modelltest',
    keywords: 'vergleichen testen',
  },
  care: {
    title: 'Fürsorge',
    keywords: 'Nachfragen Ruhezeit Region Sicherheit',
  },
  tools: {
    title: 'Werkzeuge',
    keywords: 'MCP Server',
  },
  peers: {
    title: 'Andere Agenten',
    keywords: 'A2A veröffentlichen',
  },
  api: {
    keywords: 'Token Port Referenz',
  },
  profiles: {
    title: 'Profile',
    keywords: 'Name Benutzer',
  },
  data: {
    title: 'Deine Daten',
    keywords: 'Sicherungen wiederherstellen löschen',
  },
};
