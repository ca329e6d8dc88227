export default {
  approval: {
    label: 'Autoriser cet outil ?',
    question: '{{name}} aimerait utiliser « {{title}} » de {{origin}}.',
    refuse: 'Refuser',
    once: 'Autoriser une fois',
  },
  call: {
    running: 'en cours',
    failed: 'échec',
    refused: 'non autorisé',
    erased: 'Ses détails contenaient quelque chose d’oublié ou de supprimé depuis.',
    result: 'Résultat',
    took: 'Cela a pris {{time}}.',
    list: 'Appels d’outils',
    noInput: 'Aucune entrée.',
  },
  deleteSources: 'Supprimer aussi les messages qui en parlaient',
  step: {
    title: 'Outils utilisés',
    none: 'Aucun outil n’a été appelé.',
    leftOut:
      'La fenêtre du modèle n’avait pas de place pour {{tools, number}} de tes outils. Désactives-en pour ce compagnon, ou agrandis la fenêtre du modèle.',
  },
};
