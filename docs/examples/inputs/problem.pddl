(define (problem down) (:domain lift)
  (:objects ground top - floor guest - person)
  (:init (lift-at ground) (waits guest top))
  (:goal (waits guest ground)))
