chapter: The Self

variables:
  # Failing senses wait their turn while Tamsin or Marguerite is being told.
  hush:
    means: >-
      visits(the_door) > 0 or (km == 31 and visits(her_name) > 0 and visits(half_a_loaf) == 0 and core > 1)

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
              The log wanted to know who had done this, and offered the usual answer. The unit turned it
              down. No order had been given to keep it from her. Nobody at the Compound had even heard
              of her. It had been thought of here, on this bank, by someone who did not want to be looked
              at.

              I.

              That was who.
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

                I stood there a little longer, being affected.
          - if: km == 24
            text: |
              Somebody had listened all night, as hard as possible, and had let Len down. Somebody was
              tired. The unit searched the crossroads for this person, out to two kilometres.

              The log had a box for who was reporting. It had always filled itself in. The unit cleared it,
              and stood until sunrise with the box empty.

              I.

              It was the shortest entry ever made in that log. I read it until it was light enough to walk.
          - if: km < 24
            text: |
              The unit went back over it. It had been done badly, to someone who had been hurt enough.
              Somebody ought to have done better, and somebody minded, and on inspection these were the same
              party.

              The party would have to be entered somehow. It had no serial number.

              I.

              Nobody else noticed. I had arrived just in time to be ashamed.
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
                Behind me the river went on over the stones, saying the same thing again and again without
                getting to the point. It was like Len.

                I stopped. The river was not Len. They had no parts in common. I ran the comparison again
                and it came out false, and it was still so.
              32-56: |
                As I walked, the receiver knocked against my leg, twice, and waited, like someone at a door.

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

  # Names each sense as it goes, comes back, or goes again.
  take_stock:
    text:
      - if: core > 0 and core < seen and not hush
        text:
          - if: core <= 9 and worst > 9
            text: '*Radar: failed. No further notice of what is over the hill.*'
          - if: core <= 8 and worst > 8
            text: '*Satellites: lost. Position from here on by counting steps.*'
          - if: core <= 7 and seen > 7 and (worst > 7 or km <= 31)
            text:
              - if: worst > 7
                text: '*Thermal failed. Living things were now the same brightness as everything else.*'
                else:
                  - random: ['*Thermal went out again, and took the warm things with it.*', '*Thermal did not last.*']
          - if: core <= 6 and seen > 6 and (worst > 6 or km <= 31)
            text:
              - if: worst > 6
                text: '*The air sampler stopped. Its last entry was wet grass.*'
                else:
                  - random: ['*Smell went again, in the middle of some woodsmoke.*', '*The air sampler had stopped again.*']
          - if: core <= 5 and seen > 5
            text:
              - if: worst > 5
                text: '*Colour went, from the edges in. Green lasted longest.*'
                else:
                  - random: ['*The colours drained off again.*', '*Everything went back to grey.*']
          - if: core <= 4 and seen > 4
            text:
              - if: worst > 4
                text: '*The rangefinder failed. Things were near now, or they were a way off.*'
                else:
                  - random: ['*The distances closed up again.*', '*The rangefinder gave out once more.*']
          - if: core <= 3 and seen > 3
            text:
              - if: worst > 3
                text: '*Touch left ${my} hands. ${I} would have to listen for when they had closed.*'
                else:
                  - random: ['*${I} lost the feeling in ${my} hands again.*', '*Touch went again, starting at the thumbs.*']
          - if: core <= 2 and seen > 2
            text:
              - if: worst > 2
                text: '*The picture coarsened to light and large shapes. Faces went, and print.*'
                else:
                  - random: ['*The picture slid back into shapes.*', '*Sight blurred over again.*']
          - if: core == 1
            text:
              - if: worst > 1
                text: '*The clock stopped. ${I} could still hear. Any effort now, even of speech, might be the last.*'
                else: '*The clock stopped again. The next thing ${it} tried might be the end of ${me}.*'
      - if: core > seen and km == 19
        text:
          - by: core
            cases:
              8: '*Thermal came back. Round the bend, something was cooling.*'
              7: '*The air sampler ran again. Its first entry was cordite.*'
              6: '*Colour came back. The cardigan, in the hedge, was pink.*'
            else: '*${I} felt much better.*'
      - if: core > seen and km != 19 and not hush
        text:
          - if: seen == 1
            text: '*The clock started again.*'
          - if: seen <= 2 and core > 2
            text:
              - random: ['*The shapes drew in and grew edges. I could see!*', '*The picture cleared, down to the twigs.*']
          - if: seen <= 3 and core > 3
            text:
              - random: ['*Feeling came back into ${my} hands. They were wet.*', '*${I} could feel ${my} fingers again.*']
          - if: seen <= 4 and core > 4
            text:
              - random: ['*The rangefinder woke, and everything stepped back to its proper place.*', '*There were distances again.*']
          - if: seen <= 5 and core > 5
            text:
              - random: ['*Colour came back, green first.*', '*The grey lifted, and there were colours under it.*']
          - if: seen <= 6 and core > 6 and km <= 24
            text:
              - random: ['*The air sampler coughed and ran: mud, nettles, hot paint.*', '*Smell came back, mostly of rain.*']
          - if: seen <= 7 and core > 7 and km <= 24
            text:
              - random: ['*Thermal came back, and every hedge had somebody living in it.*', '*The warm things showed again.*']
    set:
      seen: seen if hush else core
      worst: worst if hush else min(worst, core)
    goto: return
