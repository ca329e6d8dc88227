export default {
  step: 'Étape {{step, number}} sur {{steps, number}}',
  welcome: 'Bienvenue dans Rapport',
  welcomeLine:
    'Un compagnon IA qui a des humeurs, se souvient de toi et peut te montrer pourquoi. Il est destiné aux adultes.',
  askName: 'Comment doit-on t’appeler ?',
  yourName: 'Ton prénom',
  who: 'À qui veux-tu parler ?',
  whoLine: 'Chacun a son caractère et sa voix. Tu peux changer à tout moment, ou créer le tien.',
  where: 'Où doit-il réfléchir ?',
  whereLine: 'Un modèle de langage écrit les réponses. Tu pourras changer cela plus tard.',
  place: 'Où tourne le modèle',
  later: 'Configurer plus tard',
  model: 'Choisis un modèle',
  modelLine: 'Les plus gros parlent mieux. Tu peux continuer pendant le téléchargement.',
  start: 'Commencer à discuter',
  waking: '{{name}} se réveille',
  wakingLine:
    'Deux petits modèles lisent les émotions et retrouvent les souvenirs, sur cet ordinateur. Ce qui manque est téléchargé une seule fois.',
  anyway: 'Continuer quand même',
  noWait: 'Continuer sans attendre',
};
