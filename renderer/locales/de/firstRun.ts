export default {
  step: 'Schritt {{step, number}} von {{steps, number}}',
  welcome: 'Willkommen bei Rapport',
  welcomeLine:
    'Ein KI-Begleiter, der Stimmungen hat, sich an dich erinnert und dir zeigen kann, warum. Er ist für Erwachsene gedacht.',
  askName: 'Wie sollen wir dich nennen?',
  yourName: 'Dein Name',
  who: 'Mit wem möchtest du sprechen?',
  whoLine:
    'Alle haben ihr eigenes Temperament und ihre eigene Stimme. Du kannst jederzeit wechseln oder selbst jemanden erschaffen.',
  where: 'Wo soll das Denken stattfinden?',
  whereLine: 'Ein Sprachmodell schreibt die Antworten. Du kannst das später ändern.',
  place: 'Wo das Modell läuft',
  later: 'Später einrichten',
  model: 'Wähle ein Modell',
  modelLine: 'Größere sprechen besser. Du kannst weitermachen, während es lädt.',
  start: 'Loslegen',
  waking: '{{name}} wacht auf',
  wakingLine: 'Zwei kleine Modelle lesen auf diesem Computer Gefühle und finden Erinnerungen.',
  anyway: 'Trotzdem weiter',
  noWait: 'Weiter, ohne zu warten',
};
