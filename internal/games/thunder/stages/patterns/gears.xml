<!-- Grinding Gears | 齿轮咬合 -->
<bulletml>
  <!-- Two cogs, one each side, whose teeth mesh. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">90</direction>
          <speed>4.4</speed>
          <bulletRef label="gold-ring"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="absolute">270</direction>
          <speed>4.4</speed>
          <bulletRef label="pink-ring"><param>-1</param></bulletRef>
        </fire>
        <wait>480</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ring">
    <action>
      <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <fire><direction type="absolute">0</direction><speed>1.3+0.6*$rank</speed><bulletRef label="gold-rice"/></fire>
      <repeat>
        <times>5</times>
        <action>
          <fire>
            <direction type="sequence">60</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="gold-rice"/>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>400/(32-22*$rank)</times>
        <action>
          <wait>32-22*$rank</wait>
          <fire>
            <direction type="sequence">60+$1*(13-6*$rank)</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="gold-rice"/>
          </fire>
          <repeat>
            <times>5</times>
            <action>
              <fire>
                <direction type="sequence">60</direction>
                <speed>1.3+0.6*$rank</speed>
                <bulletRef label="gold-rice"/>
              </fire>
            </action>
          </repeat>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pink-ring">
    <action>
      <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <fire><direction type="absolute">0</direction><speed>1.3+0.6*$rank</speed><bulletRef label="pink-rice"/></fire>
      <repeat>
        <times>5</times>
        <action>
          <fire>
            <direction type="sequence">60</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="pink-rice"/>
          </fire>
        </action>
      </repeat>
      <repeat>
        <times>400/(32-22*$rank)</times>
        <action>
          <wait>32-22*$rank</wait>
          <fire>
            <direction type="sequence">60+$1*(13-6*$rank)</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="pink-rice"/>
          </fire>
          <repeat>
            <times>5</times>
            <action>
              <fire>
                <direction type="sequence">60</direction>
                <speed>1.3+0.6*$rank</speed>
                <bulletRef label="pink-rice"/>
              </fire>
            </action>
          </repeat>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="top-axle">
    <repeat>
      <times>9999</times>
      <action>
        <wait>190-90*$rank</wait>
        <fire><direction type="aim">0</direction><speed>1.7+0.7*$rank</speed><bulletRef label="red-orb"/></fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-rice"/>
  <bullet label="pink-rice"/>
  <bullet label="red-orb"/>
</bulletml>
