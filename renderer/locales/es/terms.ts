export default {
  tier: {
    Stranger: 'Desconocido',
    Associate: 'Conocido',
    Friend: 'Amigo',
    Confidant: 'Confidente',
  },
  role: {
    acquaintance: 'conocido',
    friend: 'amigo',
    partner: 'pareja',
    coach: 'coach',
    collaborator: 'colaborador',
  },
  style: {
    directness: {
      less: 'más delicado',
      more: 'más directo',
    },
    warmth: {
      less: 'más objetivo',
      more: 'más cálido',
    },
    playfulness: {
      less: 'más serio',
      more: 'más juguetón',
    },
  },
};
