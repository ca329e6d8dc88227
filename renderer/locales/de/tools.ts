export default {
  approval: {
    label: 'Dieses Werkzeug erlauben?',
    question: '{{name}} möchte „{{title}}“ von {{origin}} verwenden.',
    refuse: 'Ablehnen',
    once: 'Einmal erlauben',
  },
  call: {
    running: 'läuft',
    failed: 'fehlgeschlagen',
    refused: 'nicht erlaubt',
    erased: 'Die Details enthielten etwas inzwischen Vergessenes oder Gelöschtes.',
    result: 'Ergebnis',
    took: 'Es dauerte {{time}}.',
    list: 'Werkzeugaufrufe',
    noInput: 'Keine Eingabe.',
  },
  deleteSources: 'Auch die zugehörigen Nachrichten löschen',
  step: {
    title: 'Verwendete Werkzeuge',
    none: 'Es wurde kein Werkzeug aufgerufen.',
    leftOut:
      'Im Fenster des Modells war kein Platz für {{tools, number}} deiner Werkzeuge. Schalte einige für diesen Begleiter aus oder gib dem Modell ein größeres Fenster.',
  },
};
