import { createMethodMiddlewareDecorator, createParameterDecorator, Extensions } from 'type-graphql';
import type { Context } from '../server/context';
import { authorise, type AccessRule } from './authorise';
import { projectFor } from './project-for';

/**
 * Every query and mutation declares one; the schema is not built otherwise. A permission applies to the project
 * named by the `project` or `slug` argument or, on a field of Project, to that project.
 */
export function Access(rule: AccessRule): MethodDecorator {
  const check = createMethodMiddlewareDecorator<Context>(async ({ context, args, root }, next) => {
    await authorise(context, rule, args.project ?? args.slug ?? root?.slug);
    return next();
  });
  return (target, name, descriptor) => {
    Extensions({ access: rule })(target, name, descriptor);
    check(target, name, descriptor);
  };
}

/** Adds the `project` argument, a slug, and passes the project's row. */
export function InProject(): ParameterDecorator {
  return createParameterDecorator<Context>(({ context, args }) => projectFor(context, args.project), {
    arg: { name: 'project', typeFunc: () => String, options: { description: "The project's slug." } },
  }) as ParameterDecorator;
}
