export default {
  language: {
    label: 'Langue de l’application',
    about:
      'Pour les boutons, les menus, les dates et les nombres. Les compagnons répondent dans la langue où tu écris.',
    hint: 'Les traductions ont été écrites par un modèle de langage.',
    system: 'Comme le système ({{language}})',
  },
  about: {
    title: 'À propos',
    keywords: 'version dossiers',
    path: 'le chemin ({{folder}})',
    line: 'Tes compagnons sont des IA. Leurs émotions sont calculées et leur passé est fictif. Rapport n’envoie aucune télémétrie.',
    data: 'Dossier des données',
    dataAbout: 'Contient toutes les conversations, tous les souvenirs et tous les réglages.',
    models: 'Dossier des modèles',
    modelsAbout: 'Contient les modèles téléchargés. Ils peuvent être retéléchargés.',
  },
  appearance: {
    title: 'Apparence',
    keywords: 'thème couleurs langue language',
    about: 'La couleur d’accent vient du compagnon à qui tu parles.',
  },
  theme: {
    title: 'Thème',
    about: '« Système » suit ton ordinateur quand il passe du clair au sombre.',
    system: 'Système',
    light: 'Clair',
    dark: 'Sombre',
  },
  connections: 'Connexions',
  thisApp: 'Cette application',
  models: {
    title: 'Modèles',
    keywords: 'fournisseur clé Gemini OpenAI téléchargement routage',
  },
  gym: {
    title: 'Banc d’essai',
    keywords: 'comparer tester',
  },
  care: {
    title: 'Bien-être',
    keywords: 'prises de nouvelles heures calmes région sécurité',
  },
  tools: {
    title: 'Outils',
    keywords: 'serveurs MCP',
  },
  peers: {
    title: 'Autres agents',
    keywords: 'A2A publier',
  },
  api: {
    keywords: 'jeton port référence',
  },
  profiles: {
    title: 'Profils',
    keywords: 'nom utilisateur',
  },
  data: {
    title: 'Tes données',
    keywords: 'sauvegardes restaurer supprimer',
  },
};
