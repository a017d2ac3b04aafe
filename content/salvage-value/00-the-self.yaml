chapter: The Self

variables:
  # Failing senses wait their turn while Tamsin or Marguerite is being told.
  hush:
    means: >-
      visits(the_door) > 0 or (km == 31 and visits(her_name) > 0 and visits(half_a_loaf) == 0 and core > 1)

passages:
  forecast:
    - if: core > 0
      text:
        - if: forecast >= 5
          text: '*Forecast: Sallow, with about ${forecast} Core in hand. Enough to be of some use there.*'
        - if: forecast == 3 or forecast == 4
          text: '*Forecast: Sallow, with about ${forecast} Core in hand. Enough to deliver. Anything more would take luck.*'
        - if: forecast == 1 or forecast == 2
          text: '*Forecast: her door, with about ${forecast} Core in hand. Nothing to spare for anyone on the way.*'
        - if: forecast <= 0
          text: |
            *Forecast: stopping at about kilometre ${km + (60 - km) * core // max(1, core - forecast + 1)},
            short of her door, unless ${'coolant is found and ' if coolant < min(2, marches) else ''}every
            effort is spared.*
  # The sheet and the journal always have the forecast. The log breaks in with it only when it is bad.
  warning:
    - if: forecast <= 1
      use: forecast
  sentences:
    - if: spirit < 6
      text: 'Status lines: not adequate for this. Log changing over to sentences.'

# What the log notices about itself. Nothing here changes the odds.
scenes:
  # After every check: the first "I", wherever the die reaches d8. Small talk with Tamsin leaves it to `her_name`.
  after_effort:
    text:
      - if: spirit >= 8 and not woke and (visits(ferry_hut) == 0 or visits(her_name) > 0)
        text:
          - if: visits(who_fired) > 0
            text: |
              The unit went to enter this in the log. Every entry had a box for who had done the thing, and
              the box had always filled itself in. The unit fired. The unit proceeded. It was a good
              arrangement, with a unit always on hand to have done it.

              The unit looked round for that unit. There was a hut, a cart, a woman.

              *I fired,* I wrote.
          - if: visits(she_goes) > 0 and visits(who_fired) == 0
            text: |
              The log wanted to know who had
              ${'lied to Tamsin Pascoe' if tamsin == misled else 'kept the truth from Tamsin Pascoe'}, and
              offered the usual answer. The unit turned it down. There had been no order. Nobody at the
              Compound had even heard
              of her. It had been thought of here, on this bank, by someone who did not want to be looked
              at.

              I.
          - if: km == 31 and visits(ferry_hut) == 0
            text:
              - if: together
                text: |
                  ${The_lifter} had very nearly been lost. The unit entered this as a risk to equipment, and
                  the entry would not do: the equipment had not been the one who was frightened.
                else: |
                  There was no motor behind. The unit entered this as a loss of equipment, and the entry
                  would not do. The Corporation had plenty of lifters, and had lost nothing. Somebody else
                  had.
              - |
                At the foot of the entry was a space for the name of the party affected. The unit stood on
                the bank, dripping, and tried the shortest thing that would go in it.

                I.
          - if: km == 24
            text: |
              Len had had the whole night, and had still not been understood. Somebody had let him down.
              The unit searched
              the crossroads for this person, out to two kilometres.

              The log had a box for who was reporting. It had always filled itself in. The unit cleared it,
              and stood until sunrise with the box empty.

              I.

              It was the shortest entry ever made in that log. I read it until it was light enough to walk.
          - if: km < 24 and visits(underhay) > 0
            text: |
              The log asked who was present. Eight had said nobody, and the unit went to put that.

              But somebody had chosen to see this street again, and could not now think where to look. It had
              no serial number. It would have to be entered somehow.

              I.
          - if: km < 24 and visits(underhay) == 0
            text: |
              The unit went back over it. It had been done badly, to someone who had been hurt enough.
              Somebody ought to have done better, and somebody minded, and on inspection these were the same
              party.

              The party would have to be entered somehow. It had no serial number.

              I.

              I was ashamed.
    set:
      woke: woke or (spirit >= 8 and (visits(ferry_hut) == 0 or visits(her_name) > 0))
    call: take_stock
    goto: return

  # Under every heading. The first simile waits for a quiet stretch of road after the die reaches d10.
  on_arrival:
    text:
      - if: spirit >= 10 and not likened and core > 0 and visits(the_door) == 0
        text:
          - by: km
            cases:
              0-31: |
                For a long time the river had been in my ears, saying the same thing again and again without
                getting to the point. It was like Len.

                I stopped. The river was not Len. They had no parts in common. I ran the comparison again
                and it came out false, and it was still so.
              32-56: |
                Along the road the receiver had knocked against my leg, twice, and waited, like someone at
                a door.

                I examined this. There was no door. The statement was wrong in every particular, and I could
                not improve on it.
            else: |
              A cord in my shoulder had been slipping for some time. It held when I tried it, and let go
              when I trusted it. It was like a rung.

              It had nothing to do with a rung. I went over the error carefully, and kept it.
          - |
            So things could be like other things. It nearly doubled the number of things, and I had very
            little time.
    set:
      likened: likened or (spirit >= 10 and core > 0 and visits(the_door) == 0)
    call: take_stock
    goto: return

  # Names each sense as it goes. Coolant buys time, and never brings one back.
  take_stock:
    text:
      - if: core > 0 and core < worst and not hush
        text:
          - if: core <= 9 and worst > 9
            text: '*Radar: failed. No further notice of what is over the hill.*'
          - if: core <= 8 and worst > 8
            text: '*Satellites: lost. Position from here on by counting steps.*'
          - if: core <= 7 and worst > 7
            text: '*Thermal failed. Living things were now the same brightness as everything else.*'
          - if: core <= 6 and worst > 6
            text: '*The air sampler stopped. Nothing would smell of anything again.*'
          - if: core <= 5 and worst > 5
            text: '*Colour went, from the edges in. Green lasted longest.*'
          - if: core <= 4 and worst > 4
            text: '*The rangefinder failed. Things were near now, or they were a way off.*'
          - if: core <= 3 and worst > 3
            text: '*Touch left ${my} hands. ${I} would have to listen for when they had closed.*'
          - if: core <= 2 and worst > 2
            text: '*The picture coarsened to light and large shapes. Faces went, and print.*'
      - if: core == 1 and seen > 1 and not hush
        text: '*${I} could still hear. Any effort now, even of speech, might be the last.*'
      - if: coolant > 0 and km > 24 and km < 60 and not cooled and core > 1 and core < worst and not hush
        text: '*Coolant would not bring that back. It would only get ${me} up the next hill.*'
    set:
      cooled: cooled or (coolant > 0 and km > 24 and core < worst and not hush)
      seen: seen if hush and core < seen else core
      worst: worst if hush else min(worst, core)
      senses: whole if worst >= 8 else (strained if worst >= 6 else (fraying if worst >= 3 else brink))
    goto: return
