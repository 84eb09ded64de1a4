import { isCalled, type Shape } from './shape'

const isCalledOption = isCalled(
  /option|setting|config|configuration|key|param|parameter|argument|kwarg|directive|flag/,
)

export const option: Shape = {
  type: 'option',
  fits: ({ called }, mention) => !called && isCalledOption(mention),
}
